/** An escape, a character class, a quantifier in braces, or a brace or bracket that stands alone. */
const TOKEN = /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[{}\]]/gsu;
/** Inside a class: an escape, with the hyphen that follows it, or a hyphen before an escape such as `\w`. */
const CLASS_TOKEN = /\\[dsw]-|-(?=\\[dsw])|\\./gisu;

/**
 * JSON Schema reads a pattern in Unicode mode, which rejects common ones such as `[\w-.]` and `\_`. This gives the
 * pattern in a spelling that Unicode mode takes, or `undefined` if it is no JavaScript pattern at all.
 */
export function unicodePattern(pattern: string): string | undefined {
  return [pattern, pattern.replace(TOKEN, respell)].find(compiles);
}

function respell(token: string): string {
  if (token.startsWith('[')) {
    return token.replace(CLASS_TOKEN, (inner) =>
      /^(?:\\\w)?-$/.test(inner) ? `${inner.slice(0, -1)}\\-` : respell(inner),
    );
  }
  const literal = /^\\([^a-z\d])$|^([{}\]])$/iu.exec(token);
  return literal ? `\\u{${(literal[1] ?? literal[2])!.codePointAt(0)!.toString(16)}}` : token;
}

function compiles(pattern: string): boolean {
  try {
    return new RegExp(pattern, 'u').unicode;
  } catch {
    return false;
  }
}
