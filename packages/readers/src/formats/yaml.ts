import type { ArtifactReader } from '@af/agent/claim-check';
import { unreadable } from '../parsers/wording.js';
import type { Parse } from '../process/job.js';
import { headOf, isVague, textOf, typeOf } from './input.js';
import { hasData, MAX_INLINE_CHARS, withSource } from './source.js';

const YAML_TYPE = /^(text|application)\/(x-|[\w.-]+\+)?ya?ml$/;
/** A comment, a directive, the start of a document or a key. */
const MAY_START = /^\s*(#|%YAML|---|(- +)?["']?[\w$./-]+["']?:\s)/;
const NOT_CONTENT = /^[ \t]*(#.*|%YAML.*|---[ \t]*(#.*)?)?(\r?\n|\r)/gm;
const FIRST_KEY = /^ *(-\s+)?["']?[\w$./-]+["']?:\s/;
const SEARCHED_CHARS = 50_000;
const SAMPLE_CHARS = 4000;

export function yamlReader(parse: Parse): ArtifactReader {
  return {
    format: 'YAML',
    async read(input) {
      const isDeclared = YAML_TYPE.test(typeOf(input));
      if (!isDeclared && !(isVague(input) && MAY_START.test(headOf(input)))) return undefined;
      const { text, notes } = textOf(input);
      if (!isDeclared && !(await startsAsData(text))) return undefined;
      const view =
        text.length > MAX_INLINE_CHARS
          ? await parse({ parser: 'yaml', text, isDeclared }, input.signal)
          : (await import('../parsers/yaml.js')).parseYaml(text, isDeclared);
      if (hasData(view)) return withSource(view, text, notes);
      if (isDeclared) throw unreadable(view.notes!.join(' '));
      return undefined;
    },
  };
}

/** Nearly any text is valid YAML, so it must also look like data. The library is loaded only if a key comes first. */
async function startsAsData(text: string): Promise<boolean> {
  const start = text.slice(0, SEARCHED_CHARS);
  if (start.includes('\x1b') || !FIRST_KEY.test(start.replace(NOT_CONTENT, ''))) return false;
  const sample = start.replace(/^[ \t]*#.*\n/gm, '').slice(0, SAMPLE_CHARS);
  return (await import('../parsers/yaml-or-prose.js')).looksLikeData(sample);
}
