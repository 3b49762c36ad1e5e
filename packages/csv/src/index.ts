export { readAmounts, type AmountReading } from './amounts.js';
export { readCsv, readCsvColumn, type CsvColumn, type CsvTable } from './csv.js';
export { readEnds, type CsvEnds } from './ends.js';
export { looksLikeCsv } from './recognise.js';
export { readSheet } from './sheet.js';
export type { Cell, Column, Table } from './table.js';
export {
  amountOf,
  findTotals,
  LABEL as TOTAL_LABEL,
  LABEL_WITH_NAME as NAMED_TOTAL_LABEL,
  mayHoldTotals,
  type Tally,
} from './totals.js';
