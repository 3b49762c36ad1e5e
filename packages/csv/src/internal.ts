/** The reader's rules, for `@af/runner-duckdb` to apply to a file that is too large to read whole. This is no public API. */
export { readCsvColumn } from './csv.js';
export { readEnds, type CsvEnds } from './ends.js';
export {
  amountOf,
  ENDS_AS_LABEL,
  findTotals,
  mayHoldTotals,
  NAMED_TOTAL_LABEL,
  type Tally,
} from './totals.js';
