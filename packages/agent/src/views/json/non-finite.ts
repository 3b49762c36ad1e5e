import { plural } from '../../text/words.js';

const AS_A_VALUE = /[:,[]\s{0,100}(?:NaN|-?Infinity)\s{0,100}[,\]}]/;
const STRING_OR_NON_FINITE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(\bNaN\b|-?\bInfinity\b)/g;

/** Whether a text may be JSON as Python writes it, with a bare `NaN` or `Infinity`. */
export function mayHoldNonFinite(text: string): boolean {
  return (text.includes('NaN') || text.includes('Infinity')) && AS_A_VALUE.test(text);
}

/** The text with `null` in place of each such value, and the note that says so. */
export function withNonFiniteAsNull(text: string): { json: string; note: string } {
  const counts = new Map<string, number>();
  const json = text.replace(STRING_OR_NON_FINITE, (match, word?: string) => {
    if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
    return word ? 'null' : match;
  });
  const found = Array.from(counts, ([word, count]) => `${word} (${plural(count, 'time')})`);
  return { json, note: `JSON has no ${found.join(' or ')}, so each is read as null.` };
}
