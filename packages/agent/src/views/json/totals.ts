import { shorten } from '../../text/cut.js';
import { partsDownTo } from './pointer.js';
import type { JsonNode } from './node.js';

/** The words of `@af/csv`, on which this package does not depend. A test keeps the two equal. */
export const TOTAL_WORDS =
  '(grand |sub-? ?|sous-)?total(s|e|es|t)?|(sub|eind)?totaal|sum|(zwischen|gesamt|end)?summe|(ins)?gesamt|(gesamt|teil)?ergebnis|somme|suma|summa|i alt|yhteensä|razem|celkem|összesen|toplam|итого|всего|[合总總総小][計计]|합계';
/** A string that is a value and not a key, such as `Total` or `North Total`. */
const LABEL = new RegExp(String.raw`"([^" ]{1,24} ){0,3}(${TOTAL_WORDS}) ?:?"(?!\s*:)`, 'gi');
/** A total stands at one end of a table, and subtotals recur. So only this much of each end is searched. */
const CHARS_AT_EACH_END = 200_000;
const MAX_LABELS_AT_EACH_END = 10;

/** JSON is never changed, so a record that is labelled as a total stays among the others, and a sum would count it. */
export function notesOnTotals(text: string, rootOf: () => JsonNode | undefined): string[] {
  for (const start of new Set([0, Math.max(0, text.length - CHARS_AT_EACH_END)])) {
    const labels = [...text.slice(start, start + CHARS_AT_EACH_END).matchAll(LABEL)];
    for (const { 0: label, index } of labels.slice(0, MAX_LABELS_AT_EACH_END)) {
      const root = rootOf();
      if (!root) return [];
      const [leaf, record, list] = partsDownTo({ node: root, pointer: '' }, start + index).reverse();
      const isInList =
        list?.node.kind === 'array' && list.node.size > 2 && leaf!.node.start === start + index;
      if (isInList && /[:,[]\s*"?\p{Sc}?-?\d/u.test(record!.node.json)) {
        const where = shorten(record!.pointer, 60);
        return [
          `The record at ${where} is labelled ${label}. Leave such records out of sums and counts if they are totals.`,
        ];
      }
    }
  }
  return [];
}
