import { readCsv, type CsvColumn } from '@af/csv';
import { quotedIdentifier } from '../table/duckdb.js';
import { numberType } from '../table/numbers.js';
import { readDates } from './dates.js';
import { typeZonedTimes } from './zones.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Doubt, Findings, Remarks, TypedValues } from './typed-values.js';

const TOO_LONG: Doubt = {
  cause: 'a number would lose digits.',
  fix: 'Round it to 15 digits.',
  workaround: 'Cast it to HUGEINT or DECIMAL.',
};

/** Loads delimited text. DuckDB's own sniffer would skip rows and guess dates in silence. */
export async function loadCsv(db: DuckDBConnection, table: string, text: string): Promise<Findings> {
  const csv = readCsv(text);
  const columns = csv.columns.map((column) => ({ name: column.name, ...typed(column) }));
  // The appender would drop a timestamp's offset, so these are cast afterwards.
  const zoned = columns.filter(({ type }) => type === 'TIMESTAMPTZ');
  const definition = columns
    .map((column) => `${quotedIdentifier(column.name)} ${zoned.includes(column) ? 'VARCHAR' : column.type}`)
    .join();
  await db.run(`CREATE TABLE ${quotedIdentifier(table)} (${definition})`);
  const appender = await db.createAppender(table);
  for (let row = 0; row < csv.rowCount; row++) {
    for (const { values } of columns) {
      const value = values[row];
      if (value) appender.appendVarchar(value);
      else appender.appendNull();
    }
    appender.endRow();
  }
  appender.closeSync();
  const remarks = new Map<string, Remarks>();
  for (const { name, type, currency, doubt } of columns) {
    const zones = type === 'TIMESTAMPTZ' && (await typeZonedTimes(db, quotedIdentifier(table), name));
    remarks.set(name, { currency, doubt, ...zones });
  }
  return { notes: csv.notesOnRows, remarks };
}

export function typed({ cells, numerals, currency, doubt }: CsvColumn): TypedValues {
  const text = { type: 'VARCHAR', values: cells, doubt };
  if (numerals) {
    const type = numberType(numerals.filter((numeral) => numeral !== null));
    return type ? { type, values: numerals, currency, doubt } : { ...text, doubt: TOO_LONG };
  }
  const present = cells.filter((cell) => cell !== null);
  if (present.length === 0) return text;
  if (present.every((cell) => /^(true|false)$/i.test(cell))) return { ...text, type: 'BOOLEAN' };
  const dates = readDates(cells);
  return dates.values ? { ...text, doubt: undefined, ...dates } : { ...text, ...dates };
}
