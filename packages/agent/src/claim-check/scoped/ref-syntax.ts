/** How a model writes a ref. */

const REF_PATTERN = 'art_[A-Za-z0-9]{22}';

/** Each well-formed ref in a text. */
export const ANY_REF = new RegExp(REF_PATTERN, 'g');

/** A ref, and after a `#` its selector, if it has one. */
export const PASSED_REF = new RegExp(`^(${REF_PATTERN})(?:#(text|base64|(?:/[^\\n]{0,1000})?))?$`);

/** What `load` takes in code: the same, or `#raw`. */
export const LOADED_REF = new RegExp(`^(${REF_PATTERN})(?:#(raw|text|base64|(?:/.*)?))?$`, 's');

/** Each table in SQL: a ref with a pointer in quotes, or else a word that may be a ref. */
export const TABLE_NAME = new RegExp(`(?<=(["']))${REF_PATTERN}#/.*?(?=\\1)|\\bart_\\w{12,30}\\b`, 'g');

/** The selector of a placeholder that stands for the ref's own name. */
export const NAME_SELECTOR = 'ref';

/** Each `{{art_…}}` in a text, with its ref and its selector. */
export const PLACEHOLDER = new RegExp(
  `\\{\\{ ?(${REF_PATTERN})(?:#(${NAME_SELECTOR}|text|base64|(?:/[^\\n]{0,1000}?)?))? ?\\}\\}`,
  'g',
);

/** Something like a ref, with at most a scheme, a path, spaces, quotes or brackets beside it. */
export const NEARLY_A_REF =
  /^[\s`'"<[({$@]{0,4}(?:artifact:\/\/|ref: ?)?art_\w{12,30}(?:(?: ?#|[./[]\S)[^\n]{0,1000})?[\s`'">\])}.]{0,4}$/;

/** Each word in code that may be a ref, or one with a typo in it. */
export const LIKE_A_REF = /\bart_\w{12,30}\b/g;

/** The same in any other text. It is stricter, since a text may well hold a name such as `art_collection_items`. */
export const LIKE_A_REF_IN_TEXT = /art_[A-Za-z0-9]{18,26}/g;
