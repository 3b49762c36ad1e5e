import type { ArtifactReader } from '@af/agent/claim-check';
import type { Parse } from '../process/job.js';
import { headOf, isVague, textOf, typeOf } from './input.js';
import { withSource } from './source.js';

const CSV_TYPE = /^(text|application)\/(x-)?(csv|tsv|(comma|tab)-separated-values)$/;
/** Less than this is parsed sooner than a process starts. */
const MAX_INLINE_CHARS = 200_000;

export function csvReader(parse: Parse): ArtifactReader {
  return {
    format: 'CSV',
    async read(input) {
      const isDeclared = CSV_TYPE.test(typeOf(input));
      if (!isDeclared && !(isVague(input) && mayBeTable(headOf(input)))) return undefined;
      const { text, notes } = textOf(input);
      const { looksLikeCsv, parseCsv } = await import('../parsers/csv.js');
      // A table in colour is terminal output.
      if (!isDeclared && (!looksLikeCsv(text) || text.includes('\x1b['))) return undefined;
      const view =
        text.length > MAX_INLINE_CHARS ? await parse({ parser: 'csv', text }, input.signal) : parseCsv(text);
      return withSource(view, text, notes);
    },
  };
}

/** Saves loading the parser for JSON, and for text with no delimiter. */
function mayBeTable(head: string): boolean {
  return /^\s*[^\s[{]/.test(head) && /[,;\t|]/.test(head);
}
