/** Files that DuckDB scans, because they are too large to read whole. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCsv } from '@af/csv';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, onTestFinished, test } from 'vitest';
import { runHere } from './support.js';

/** With lines this long, the samples at the two ends do not reach the middle. */
const [ROWS, MIDDLE] = [3000, 2000];
const ITEM = 'tea'.repeat(50);
const lines = (line) => Array.from({ length: ROWS }, (_, at) => `${line(at)}\n`).join('');
const sales = (line, head = 'item,amount\n') => head + lines(line);
const withMiddle = (middle, line = `${ITEM},2`, head?) =>
  sales((at) => (at === MIDDLE ? middle : line), head);

async function scan(code, data, mediaType = 'text/csv') {
  const bytes = Buffer.from(data);
  const streams = [{ name: 't', mediaType, bytes: bytes.length, open: () => [bytes] }];
  const { stderr, artifacts, notes } = await runHere({ code, streams });
  expect(stderr).toBe('');
  return { rows: JSON.parse(artifacts[0].data), notes: notes.map(({ text }) => text).join('\n') };
}

test.each([
  ['a clean file with a column called total', sales(() => `${ITEM},2,3`, 'item,amount,total\n'), /^$/],
  ['a late decimal and a missing value', withMiddle(`a,0.5\nb,n/a`), /^$/],
  [
    'titles, empty rows, a total and CRLF',
    `${sales(() => `${ITEM},2`, '\ufeffSales\n\n"the\nitem",amount\n')}Total,6000\n,\n`.replaceAll(
      '\n',
      '\r\n',
    ),
    /left out 1 row of totals/,
  ],
  ['a total in the middle', withMiddle('Total,4000'), /left out 1 row of totals \("Total"\)/],
  ['a total in another script', withMiddle('ИТОГО,4000'), /left out 1 row/],
  [
    'a total in a column of numbers',
    withMiddle('Total,,4000', `7,${ITEM},2`, 'id,item,amount\n'),
    /^left out 1 row.*$/,
  ],
  [
    'subtotals with names',
    sales((at) => (at % 100 === 99 ? `Shop ${at} total;"1.237,50"` : `${ITEM};12,50`), 'item;amount\n'),
    /left out 30 rows/,
  ],
  ['a total that does not add up', withMiddle('Total,7'), /labelled "Total" counts as data/],
  ['a name that reads like a total', withMiddle('Total Wine,7'), /^$/],
  ['a last sum with no label', `${sales(() => `${ITEM},2`)},6000\n`, /the last row counts as data/],
  ['a last average', `${sales(() => `${ITEM},2`)}Average,2\n`, /"Average" counts as data/],
  ['an empty row in the middle', withMiddle(','), /^$/],
  ['decimal commas', sales((at) => `${ITEM};${at % 7 ? '3,25' : '1.200,50'}`, 'item;amount\n'), /^$/],
  [
    'amounts and a footer',
    `${sales((at) => `${ITEM},"$1,${100 + (at % 900)}.50"`)}Source: the till\n`,
    /the till/,
  ],
  ['a late short row', withMiddle('short'), /lack their last cells/],
  ['a column that starts empty', withMiddle('a,9', `${ITEM},`), /^$/],
  ['a late 3.10 among 3.1', withMiddle('a,3.10', `${ITEM},3.1`), /different codes/],
  ['a late 3.1 among 3.10', withMiddle('a,3.1', `${ITEM},3.10`), /different codes/],
  [
    '3.1 and 3.10, both late',
    withMiddle(`a,3.1\n${'b,2.25\n'.repeat(3000)}c,3.10`, `${ITEM},2.25`),
    /different codes/,
  ],
  ['uneven decimals that are no codes', withMiddle('a,3.10', `${ITEM},2.5`), /"3.10" counts as 3.1/],
  ['long decimals', withMiddle('a,0.30000000000000004', `${ITEM},51.5073509`), /^$/],
])('a scan gives the rows of the table reader: %s', async (_, csv, note) => {
  const { rows, notes } = await scan('FROM t', csv);
  expect(rows).toEqual(readCsv(csv).rows);
  expect(notes).toMatch(note);
});

test("a query's condition never meets the label of a total that was left out", async () => {
  const csv = withMiddle('Total,,4000', `7,${ITEM},2`, 'id,item,amount\n');
  expect((await scan('SELECT sum(amount) AS sum FROM t WHERE id > 5', csv)).rows).toEqual([{ sum: 5998 }]);
});

test('line ends of two kinds are named as the cause', async () => {
  const bytes = Buffer.from(withMiddle('a,1').replaceAll('2\n', '2\r\n').replace('amount', 'amount\r'));
  const streams = [{ name: 't', mediaType: 'text/csv', bytes: bytes.length, open: () => [bytes] }];
  expect((await runHere({ code: 'FROM t', streams })).stderr).toContain('one kind of line end');
});

test('a record of NDJSON or Parquet that is labelled as a total counts, with a note', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'af-parquet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 't.parquet');
  const db = await (await DuckDBInstance.create()).connect();
  await db.run(
    `COPY (SELECT if(range = ${MIDDLE}, 'Total', 'tea') AS item FROM range(${ROWS})) TO '${file}'`,
  );
  const ndjson = lines((at) => JSON.stringify({ item: at === MIDDLE ? 'Total' : ITEM }));
  for (const data of [ndjson, readFileSync(file)]) {
    expect(await scan('SELECT count(*) AS n FROM t', data, 'application/octet-stream')).toEqual({
      rows: [{ n: ROWS }],
      notes: expect.stringContaining('a record labelled "Total" counts as data'),
    });
  }
});
