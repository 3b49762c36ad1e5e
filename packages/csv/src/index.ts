export { readAmounts, type AmountReading } from './amounts.js';
export { readCsv, type CsvColumn, type CsvTable } from './csv.js';
export { looksLikeCsv } from './recognise.js';
export { readSheet } from './sheet.js';
export type { Cell, Column, Table } from './table.js';
