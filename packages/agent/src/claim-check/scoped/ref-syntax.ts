/** How a model writes a ref. */

export const REF_PATTERN = 'art_[A-Za-z0-9]{22}';

/** A ref, and after a `#` its selector, if it has one. */
export const PASSED_REF = new RegExp(`^(${REF_PATTERN})(?:#(text|base64|(?:/[^\\n]{0,1000})?))?$`);

/** Something like a ref, with at most a scheme, a path, spaces, quotes or brackets beside it. */
export const NEARLY_A_REF =
  /^[\s`'"<[({$@]{0,4}(?:artifact:\/\/|ref: ?)?art_\w{12,30}(?:(?: ?#|[./[]\S)[^\n]{0,1000})?[\s`'">\])}.]{0,4}$/;

/** Each word in a text that may be a ref, or one with a slip in it. */
export const LIKE_A_REF = /\bart_\w{12,30}\b/g;
