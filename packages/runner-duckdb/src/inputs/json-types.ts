import { readAmounts } from '@af/csv';
import { quotedIdentifier } from '../table/duckdb.js';
import { numberType } from '../table/numbers.js';
import { columnsOf } from '../table/result.js';
import { readDates } from './dates.js';
import { typeZonedTimes } from './zones.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Doubt, Findings, Remarks, TypedValues } from './typed-values.js';

const SEVERAL_TYPES: Doubt = {
  cause: 'it holds values of several types.',
  fix: 'Make them all numbers, or all text.',
  workaround: "Use ->> '$' and try_cast.",
};
const KEPT_AS_TEXT: Doubt = {
  cause: 'its numbers are kept as text.',
  fix: 'Save them as numbers.',
  workaround: 'Cast it to add or compare them.',
};

/** Gives a table's text columns the types that their dates, and if `tidy` their amounts, would have in a CSV file. */
export async function typeJsonColumns(
  db: DuckDBConnection,
  table: string,
  tidy: boolean,
): Promise<Findings['remarks']> {
  const remarks = new Map<string, Remarks>();
  for (const { name, type } of columnsOf(await db.run(`FROM ${table} LIMIT 0`))) {
    if (type === 'VARCHAR')
      remarks.set(name, await convert(db, table, name, (cells) => typedText(cells, tidy)));
    if (type === 'JSON')
      remarks.set(name, tidy ? await convert(db, table, name, typedMixture) : { doubt: SEVERAL_TYPES });
  }
  return remarks;
}

/** Changes a column's type, if `read` finds one for its distinct values. */
async function convert(
  db: DuckDBConnection,
  table: string,
  name: string,
  read: (cells: readonly string[]) => Partial<TypedValues>,
): Promise<Remarks> {
  const column = quotedIdentifier(name);
  const distinct = await db.runAndReadAll(
    `SELECT DISTINCT ${column}::VARCHAR FROM ${table} WHERE ${column} IS NOT NULL ORDER BY 1`,
  );
  const spelled = distinct.getRows().map(([value]) => value as string);
  if (!spelled.some(Boolean)) return {};
  const { type, values, ...remarks } = read(spelled);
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
    ALTER TABLE ${table} ALTER ${column} TYPE VARCHAR;
    UPDATE ${table} AS t SET ${column} = nullif(s.plain, '') FROM ${spellings} AS s WHERE t.${column} = s.spelled;
    DROP TABLE ${spellings}`);
  if (type === 'TIMESTAMPTZ') return typeZonedTimes(db, table, name);
  await db.run(`ALTER TABLE ${table} ALTER ${column} TYPE ${type}`);
  return remarks;
}

function typedText(cells: readonly string[], tidy: boolean): Partial<TypedValues> {
  const dates = readDates(cells.map((cell) => cell || null));
  if (dates.values || dates.doubt) return dates;
  const amounts = typedAmounts(cells);
  return tidy || !amounts.values ? amounts : { doubt: KEPT_AS_TEXT };
}

/** Numbers, if every string among them only marks a missing one, as `"n/a"` does. The cells are JSON texts. */
function typedMixture(cells: readonly string[]): Partial<TypedValues> {
  const { numerals } = readAmounts(cells.map((cell) => cell.replace(/^"(.*)"$/, '$1')));
  const hasOnlyMarks = numerals?.every((numeral, at) => numeral === null || !cells[at]!.startsWith('"'));
  const type = hasOnlyMarks && numberType(numerals!.filter((numeral) => numeral !== null));
  return type ? { type, values: numerals } : { doubt: SEVERAL_TYPES };
}

/** JSON can write a plain number, so one in quotes is meant as text. It cannot write an amount in any other way. */
function typedAmounts(cells: readonly string[]): Partial<TypedValues> {
  const { numerals, currency, doubt } = readAmounts(cells);
  if (!numerals) return { doubt: doubt && { ...doubt, workaround: 'Cast it if it is numbers.' } };
  const type = numberType(numerals.filter((numeral) => numeral !== null));
  return currency && type ? { type, values: numerals, currency } : { doubt: KEPT_AS_TEXT };
}
