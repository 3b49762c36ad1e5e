/** The table reader's rule for rows of totals, in a table that only DuckDB reads whole. */
import { amountOf, ENDS_AS_LABEL, findTotals, NAMED_TOTAL_LABEL, type Tally } from '@af/csv/internal';
import { quotedIdentifier, quotedString } from '../table/duckdb.js';
import { columnsOf } from '../table/result.js';
import type { DuckDBConnection } from '@duckdb/node-api';

const MAX_LABELLED_ROWS = 500_000;
const MAX_LABEL_BYTES = 80;

/** A column of a scan, as SQL. */
export interface ScannedColumn {
  readonly text: string;
  /** Only for a column of numbers. */
  readonly number?: string;
  /** How many decimals its numbers have at most. */
  readonly decimals: number;
}

/** A labelled row and the rows below it, up to the next one. The rows above the first have no label. */
interface Stretch {
  readonly label: { readonly column: number; readonly text: string } | null;
  /** For each column of numbers: the labelled row's cell, and the sum of the others. */
  readonly sums: readonly { readonly cell: string | null; readonly amount: number; readonly parts: number }[];
}

/**
 * Checks the arithmetic of each labelled row, in one pass. `condition` is SQL that holds for the rows that stay.
 *
 * @param scan The FROM clause, which gives the rows in the file's order.
 */
export async function checkTotals(
  db: DuckDBConnection,
  scan: string,
  columns: readonly ScannedColumn[],
): Promise<{ condition?: string; notes: string[] }> {
  const measures = columns.filter(({ number }) => number);
  const stretches = await readStretches(db, scan, columns, measures);
  if (stretches.length > MAX_LABELLED_ROWS) {
    const example = JSON.stringify(stretches.at(-1)!.label!.text);
    return {
      notes: [
        `rows labelled like ${example} are too many to check, and count as data. Leave them out if they are totals.`,
      ],
    };
  }
  const labels = new Map(stretches.flatMap(({ label }, row) => (label ? [[row, label.text]] : [])));
  const tallies = measures.flatMap(({ decimals }, index) =>
    (['.', ','] as const).map((mark): Tally => {
      const marks: Tally['marks'][number][] = [];
      const all = { amount: 0, parts: 0 };
      for (const [row, { label, sums }] of stretches.entries()) {
        const { cell, amount, parts } = sums[index]!;
        if (label) marks.push({ row, ...all, total: amountOf(cell ?? undefined, mark) });
        all.amount += amount;
        all.parts += parts;
      }
      return { marks, all, decimals };
    }),
  );
  const { totals, notes } = findTotals(labels, tallies);
  if (totals.size === 0) return { notes };

  // A row is judged by its first label, so the columns of the rows that stay count too.
  const labelled = new Set(stretches.map(({ label }) => label?.column));
  const label = labelIn(columns.filter((_, index) => labelled.has(index)));
  const leftOut = [...new Set(Array.from(totals, (row) => quotedString(labels.get(row)!)))];
  return { condition: `coalesce((${label}).text NOT IN (SELECT unnest([${leftOut.join()}])), true)`, notes };
}

/** Each record of JSON or Parquet is data, in SQL as in a query. One that is labelled as a total gets a note. */
export async function notesOnTotalRecords(db: DuckDBConnection, table: string): Promise<string[]> {
  const cases = columnsOf(await db.run(`FROM ${table} LIMIT 0`)).flatMap(({ name, type }) => {
    if (type !== 'VARCHAR' && type !== 'JSON') return [];
    const cell = type === 'JSON' ? `(${quotedIdentifier(name)} ->> '$')` : quotedIdentifier(name);
    return `WHEN ${matching(`strlen(${cell}) <= ${MAX_LABEL_BYTES}`, cell, ENDS_AS_LABEL)} THEN ${cell}`;
  });
  if (cases.length === 0) return [];
  const found = await db.runAndReadAll(
    `FROM (SELECT CASE ${cases.join(' ')} END AS label FROM ${table}) WHERE label IS NOT NULL LIMIT 1`,
  );
  return found
    .getRowsJS()
    .map(
      ([label]) =>
        `a record labelled ${JSON.stringify(label)} counts as data. Leave it out if it is a total.`,
    );
}

async function readStretches(
  db: DuckDBConnection,
  scan: string,
  columns: readonly ScannedColumn[],
  measures: readonly ScannedColumn[],
): Promise<Stretch[]> {
  // A label in a column of numbers must not reach the cast, which would make that column text.
  const cells = measures.map(
    ({ text, number }, index) =>
      `, CASE WHEN label IS NULL THEN (${number})::DOUBLE END AS number${index},
      CASE WHEN label IS NOT NULL THEN ${text} END AS cell${index}`,
  );
  const sums = measures.map(
    (_, index) =>
      `{cell: any_value(cell${index}), amount: coalesce(fsum(number${index}), 0), parts: count(nullif(number${index}, 0))::DOUBLE}`,
  );
  const read = await db.runAndReadAll(`
    SELECT any_value(label) AS label, [${sums.join()}] AS sums
    FROM (
      SELECT label, count(label) OVER (ROWS UNBOUNDED PRECEDING) AS stretch ${cells.join('')}
      FROM (SELECT *, ${labelIn(columns)} AS label ${scan}))
    GROUP BY stretch ORDER BY stretch LIMIT ${MAX_LABELLED_ROWS + 1}`);
  return read.getRowObjectsJS() as unknown as Stretch[];
}

/** The SQL of a row's first label. */
function labelIn(columns: readonly ScannedColumn[]): string {
  const cases = columns.map(({ text }, column) => {
    // A label starts with a letter or has a space. Most numbers and dates are spared the pattern.
    const mayBeLabel = `${text} >= 'A' OR contains(${text}, ' ')`;
    return `WHEN ${matching(mayBeLabel, text, NAMED_TOTAL_LABEL)} THEN {'column': ${column}, text: ${text}}`;
  });
  return `CASE ${cases.join(' ')} END`;
}

function matching(quickTest: string, cell: string, { source }: RegExp): string {
  return `CASE WHEN ${quickTest} THEN regexp_matches(${cell}, ${quotedString(source)}, 'i') END`;
}
