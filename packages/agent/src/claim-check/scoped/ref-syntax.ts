/** How a model writes a ref. */

const REF_PATTERN = 'art_[A-Za-z0-9]{22}';

/** Each well-formed ref in a text. */
export const ANY_REF = new RegExp(REF_PATTERN, 'g');

/** Matches a tool argument that is exactly one ref. Captures the ref, and the optional selector after `#`. */
export const PASSED_REF = new RegExp(`^(${REF_PATTERN})(?:#(text|base64|(?:/[^\\n]{0,1000})?))?$`);

/** Matches the argument of `load` in sandboxed code. It is like `PASSED_REF`, but also allows the selector `#raw`. */
export const LOADED_REF = new RegExp(`^(${REF_PATTERN})(?:#(raw|text|base64|(?:/.*)?))?$`, 's');

/**
 * Finds the artifacts that a SQL query names as tables: a quoted ref with a JSON Pointer, or a word that may be a ref.
 */
export const TABLE_NAME = new RegExp(`(?<=(["']))${REF_PATTERN}#/.*?(?=\\1)|\\bart_\\w{12,30}\\b`, 'g');

/** The selector in `{{art_…#ref}}`. That placeholder is replaced by the ref itself, not by the artifact's data. */
export const NAME_SELECTOR = 'ref';

/** Each `{{art_…}}` in a text, with its ref and its selector. */
export const PLACEHOLDER = new RegExp(
  `\\{\\{ ?(${REF_PATTERN})(?:#(${NAME_SELECTOR}|text|base64|(?:/[^\\n]{0,1000}?)?))? ?\\}\\}`,
  'g',
);

/**
 * Matches a text that was probably meant as one ref, but may have a typo, a prefix such as `artifact://`, a path,
 * spaces, quotes or brackets.
 */
export const NEARLY_A_REF =
  /^[\s`'"<[({$@]{0,4}(?:artifact:\/\/|ref: ?)?art_\w{12,30}(?:(?: ?#|[./[]\S)[^\n]{0,1000})?[\s`'">\])}.]{0,4}$/;

/** Each word in code that may be a ref, or one with a typo in it. */
export const LIKE_A_REF = /\bart_\w{12,30}\b/g;

/**
 * Finds possible refs in text that is not code. It is stricter than `LIKE_A_REF`, because ordinary text may contain a
 * name such as `art_collection_items`.
 */
export const LIKE_A_REF_IN_TEXT = /art_[A-Za-z0-9]{18,26}/g;
