import { readAmounts } from '@af/csv';
import { quotedIdentifier } from '@duckdb/node-api';
import { numberType } from '../table/numbers.js';
import { columnsOf } from '../table/result.js';
import { readDates } from './dates.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Doubt, Findings, Remarks, TypedValues } from './typed-values.js';

const SEVERAL_TYPES: Doubt = {
  cause: 'it holds values of several types.',
  fix: 'Make them all numbers, or all text.',
  workaround: "Use ->> '$' and try_cast.",
};
const IN_QUOTES: Doubt = {
  cause: 'its numbers are in quotes.',
  fix: 'Save them without quotes.',
  workaround: 'Cast it.',
};

/** Gives a table's text columns the types that their dates, and if `tidy` their amounts, would have in a CSV file. */
export async function typeJsonColumns(
  db: DuckDBConnection,
  table: string,
  tidy: boolean,
): Promise<Findings['remarks']> {
  const remarks = new Map<string, Remarks>();
  for (const { name, type } of columnsOf(await db.run(`FROM ${table} LIMIT 0`))) {
    if (type === 'JSON') remarks.set(name, { doubt: SEVERAL_TYPES });
    if (type === 'VARCHAR') remarks.set(name, await convertText(db, table, quotedIdentifier(name), tidy));
  }
  return remarks;
}

async function convertText(
  db: DuckDBConnection,
  table: string,
  column: string,
  tidy: boolean,
): Promise<Remarks> {
  const distinct = await db.runAndReadAll(
    `SELECT DISTINCT ${column} FROM ${table} WHERE ${column} IS NOT NULL ORDER BY 1`,
  );
  const spelled = distinct.getRows().map(([value]) => value as string);
  if (!spelled.some(Boolean)) return {};
  const dates = readDates(spelled.map((value) => value || null));
  const { type, values, ...remarks } = tidy && !dates.values && !dates.doubt ? typedAmounts(spelled) : dates;
  if (!values) return remarks;

  const spellings = `spellings_${crypto.randomUUID().replaceAll('-', '')}`;
  await db.run(`CREATE TABLE ${spellings} (spelled VARCHAR, plain VARCHAR)`);
  const appender = await db.createAppender(spellings);
  for (const [index, value] of spelled.entries()) {
    appender.appendVarchar(value);
    appender.appendVarchar(values[index] ?? '');
    appender.endRow();
  }
  appender.closeSync();
  await db.run(`
    UPDATE ${table} AS t SET ${column} = nullif(s.plain, '') FROM ${spellings} AS s WHERE t.${column} = s.spelled;
    DROP TABLE ${spellings};
    ALTER TABLE ${table} ALTER ${column} TYPE ${type}`);
  return remarks;
}

/** JSON can write a plain number, so one in quotes is meant as text. It cannot write an amount in any other way. */
function typedAmounts(cells: readonly string[]): Partial<TypedValues> {
  const { numerals, currency, doubt } = readAmounts(cells);
  if (!numerals) return { doubt };
  const type = numberType(numerals.filter((numeral) => numeral !== null));
  return currency && type ? { type, values: numerals, currency } : { doubt: IN_QUOTES };
}
