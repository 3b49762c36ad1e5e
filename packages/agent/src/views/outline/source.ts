import { blanked, type Entry, type Outline } from './entry.js';

interface Syntax {
  /** Comments and strings, where a line may look like a declaration and be none. One that never ends hides the rest. */
  readonly inert: RegExp;
  /** By level. The groups of each, joined by dots, are the name. */
  readonly declarations: readonly RegExp[];
}

const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const SLASH_COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const REGEX_LITERAL = String.raw`/(?<=(?:[=(,:!&|?[>]|return)\s{0,20}/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+/`;
/** A template, whose `${…}` may hold templates to this depth. */
function template(depth: number): string {
  const code = depth > 0 ? String.raw`\$\{(?:[^\x60{}]|\{[^\x60{}]*\}|${template(depth - 1)})*\}|` : '';
  const text = depth > 0 ? String.raw`\$(?!\{)|[^\x60\\$]` : String.raw`[^\x60\\]`;
  return String.raw`\x60(?:${code}\\[^]|${text})*\x60`;
}

const PYTHON: Syntax = {
  inert: new RegExp(String.raw`#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|${QUOTED}`, 'g'),
  declarations: [/^(?:async )?def (\w+)[([]|^class (\w+)(?:[([]|:\s*$)/, /^([A-Z][A-Z\d_]+)(?:: [^=]+)? = /],
};

const GO: Syntax = {
  inert: new RegExp(String.raw`${SLASH_COMMENT}|${QUOTED}|\x60[^\x60]*\x60?`, 'g'),
  declarations: [
    /^func (\w+)[([]|^type (\w+)[ []/,
    /^func \((?:\w+ )?\*?(\w+)(?:\[[^\]]*\])?\) (\w+)\(/,
    /^(?:var|const) (\w+) /,
  ],
};

const JAVASCRIPT: Syntax = {
  inert: new RegExp(String.raw`${SLASH_COMMENT}|${QUOTED}|${REGEX_LITERAL}|${template(2)}|\x60[^]*`, 'g'),
  declarations: [
    /^(?:export )?(?:default )?(?:declare )?(?:(?:async )?function(?: |\* | \*)([\w$]+) ?[(<]|(?:abstract )?class (?!extends )([\w$]+)(?:<| ?\{| extends | implements ))|^export const ([\w$]+)(?::| =)/,
    /^(?:export )?(?:declare )?(?:(?:interface|(?:const )?enum) ([\w$]+)(?:<| ?\{| extends )|type ([\w$]+)(?:<| =))/,
    /^(?:export )?(?:const|let|var) ([\w$]+)(?::| =)/,
  ],
};

/** What a source file declares at the start of a line. */
export function sourceOutline(lines: readonly string[]): Outline {
  const text = lines.join('\n');
  const syntax = syntaxOf(text);
  const code = syntax ? text.replace(syntax.inert, (inert) => `_${blanked(inert)}_`).split('\n') : [];
  const entries = code.flatMap((line, at): Entry[] => {
    for (const [level, declaration] of syntax!.declarations.entries()) {
      const name = declaration.exec(line)?.slice(1).filter(Boolean).join('.');
      if (name) return [{ line: at + 1, name, level }];
    }
    return [];
  });
  // The overloads of a function are one name.
  return {
    title: 'Top-level names',
    entries: entries.filter(({ name }, at) => name !== entries[at - 1]?.name),
  };
}

/** By the first line that only one of the languages would have, since a later one may be in a string. */
function syntaxOf(text: string): Syntax | undefined {
  const [found, go, python] =
    /^(?:(package \w+(?: \/\/.*)?$)|("""|from [\w.]+ import |import [\w.]+(?: as \w+)?$|(?:async )?def \w+\(.*[:(,]$|class \w+(?:\(.*\))?:$)|import .*['"{];?$|export |(?:async )?function\b.*\(|(?:const|let|var) [\w$]+(?::| =))/m.exec(
      text,
    ) ?? [];
  if (!found) return undefined;
  return go ? GO : python ? PYTHON : JAVASCRIPT;
}
