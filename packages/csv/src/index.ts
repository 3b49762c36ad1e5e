export { readAmounts, type AmountReading } from './amounts.js';
export { readCsv, type CsvColumn, type CsvTable } from './columns.js';
export { looksLikeCsv } from './recognise.js';
export { readCsvRows, readSheetRows, type RowTable } from './rows.js';
export { readTidyCsv, type TidyColumn, type TidyTable } from './tidy.js';
export { totalledColumns, type Cell, type Column } from './totals.js';
