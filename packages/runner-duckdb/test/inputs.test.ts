import { expect, test } from 'vitest';
import { sqlHere as sql } from './support.js';

const CSV = 'zip,price,day\n02134,1200.5,2024-01-31\n10001,3,2024-02-01\n';
const ROWS = [
  { zip: '02134', price: 1200.5, day: '2024-01-31' },
  { zip: '10001', price: 3, day: '2024-02-01' },
];
const dates = (first, second) => CSV.replace('2024-01-31', first).replace('2024-02-01', second);
const read = (data, extension?) => sql('FROM t', { t: [data, extension] });

test.each([
  ['CSV', CSV, 'csv'],
  ['CSV as bytes, with a BOM', new TextEncoder().encode(`\ufeff${CSV}`), 'csv'],
  ['UTF-16 with a BOM', Buffer.from(`\ufeff${CSV}`, 'utf16le'), 'csv'],
  ['TSV', CSV.replaceAll(',', '\t'), 'tsv'],
  ['semicolons and a decimal comma', CSV.replaceAll(',', ';').replace('1200.5', '1.200,5'), 'csv'],
  ['a title and empty rows', `Prices\n\n${CSV},,\n`, 'csv'],
  ['day first', dates('31.01.2024', '1.2.2024'), 'csv'],
  ['month first', dates('1/31/2024', '2/1/2024'), 'csv'],
  ['month names', dates('"Jan 31, 2024"', '"February 1, 2024"'), 'csv'],
  ['a placed CSV result', CSV, undefined],
  ['a placed JSON result', JSON.stringify(ROWS), undefined],
  ['a stored JSON value', ROWS, undefined],
  [
    'JSON with the day first',
    [
      { ...ROWS[0], day: '31.01.2024' },
      { ...ROWS[1], day: '1.2.2024' },
    ],
    undefined,
  ],
  ['NDJSON', ROWS.map((row) => JSON.stringify(row)).join('\r\n'), 'ndjson'],
])('%s gives the same rows, and postal codes keep their zeros', async (_, data, extension) => {
  const { rows, text } = await read(data, extension);
  expect(rows).toEqual(ROWS);
  expect(text).toContain('zip VARCHAR, price DOUBLE, day DATE');
});

test.each([
  [dates('01/02/2024', '03/04/2024'), '"01/02/2024" could be day or month first'],
  [dates('31/01/24', '01/02/24'), '"31/01/24" is not a whole date'],
  [dates('2024-02-30', '2024-02-01'), '"2024-02-30" is not a whole date'],
  ['id\n123456789012345678901\n1\n', 'would lose digits'],
  ['a,b\n1,2\n3\n', 'last cells of 1 row are missing'],
  ['v\n2.1\n2.10\n', 'may be different codes'],
])('what is doubtful stays as written, with a note: %j', async (csv, note) => {
  const { rows, text } = await read(csv, 'csv');
  expect([rows.length, text]).toEqual([2, expect.stringContaining(note)]);
});

test('a late odd row is kept, in CSV and in JSON', async () => {
  const many = Array.from({ length: 30_000 }, (_, a) => ({ a }));
  const csv = await read(`a\n${many.map(({ a }) => a).join('\n')}\nx1\n`, 'csv');
  expect([csv.rows.length, csv.rows.at(-1)]).toEqual([30_001, { a: 'x1' }]);
  expect((await read([...many, { a: 0.5, late: true }])).rows.at(-1)).toEqual({ a: 0.5, late: true });
});

test('a long JSON number keeps its digits', async () => {
  expect((await read('[{"id":123456789012345678901234567890123456789012}]')).rows).toEqual([
    { id: '123456789012345678901234567890123456789012' },
  ]);
});

test.each([
  ['a,b\n1,2\n1,2,3\n4,5\n', 'csv', 'data row 2 has more cells'],
  ['{"a":1}\n{"a":\n', 'ndjson', 'Malformed JSON'],
  [Uint8Array.of(0x61, 0xe9, 0x0a), 'csv', 'nor UTF-8'],
  ['', 'csv', 'It is empty'],
])('an unreadable input is refused by name: %j', async (data, extension, cause) => {
  const { text, error } = await read(data, extension);
  expect([error, text]).toEqual([
    true,
    expect.stringMatching(new RegExp(`Cannot read input "t": .*${cause}`)),
  ]);
});

test('no JSON string is respelled, and a column of several types keeps each value', async () => {
  const id = '6F9619FF-8B86-D011-B42D-00C04FC964FF';
  const rows = [1, 'n/a'].map((mixed) => ({
    day: '25-12-24',
    at: '10:30',
    id,
    inner: { TIME: [id], mixed },
    mixed,
  }));
  expect(await read(rows)).toMatchObject({
    rows,
    text: expect.stringMatching(/not a whole date.*several types/s),
  });
  expect((await read([id])).rows).toEqual([{ json: id }]);
});

test("a CSV file's timestamps keep their offsets", async () => {
  const { rows } = await read('at,n\n2024-01-01T10:00:00-05:00,1\n2024-01-01T10:00:00+09:00,2\n');
  expect(rows.map(({ at }) => new Date(at).toJSON())).toEqual([
    '2024-01-01T15:00:00.000Z',
    '2024-01-01T01:00:00.000Z',
  ]);
});

test('JSON timestamps are typed, and the rows keep their order', async () => {
  const { rows, text } = await read([
    { at: '2024-02-01T10:00:00Z' },
    { at: null },
    { at: '2024-01-31T10:00:00.5+02:00' },
  ]);
  expect(text).toContain('at TIMESTAMP WITH TIME ZONE');
  expect(rows.map(({ at }) => at && new Date(at).toJSON())).toEqual([
    '2024-02-01T10:00:00.000Z',
    null,
    '2024-01-31T08:00:00.500Z',
  ]);
});

test.each([
  ['CSV', 'at\n2024-03-09T23:30:00-08:00\n2024-03-10 23:30:00 -0700\n'],
  ['JSON', [{ at: '2024-03-09T23:30:00-08:00' }, { at: '2024-03-10T23:30:00-07:00' }]],
])("times with offsets in %s have a column for the file's own days, which a note names", async (_, data) => {
  const code = 'SELECT t.at::DATE AS utc, "at (local)"::DATE AS own FROM t';
  const { rows, text } = await sql(code, { t: [data] });
  expect(rows).toEqual([
    { utc: '2024-03-10', own: '2024-03-09' },
    { utc: '2024-03-11', own: '2024-03-10' },
  ]);
  expect(text).toContain('own days and hours, use "at (local)"');
});

test('times in UTC need no second column', async () => {
  expect(Object.keys((await read('at\n2024-03-09T23:30:00Z\n')).rows[0])).toEqual(['at']);
});

test('JSON strings that look like numbers stay as written, with a note', async () => {
  const rows = [
    { v: '2.1', n: '120' },
    { v: '2.10', n: '80' },
  ];
  expect(await read(rows)).toMatchObject({
    rows,
    text: expect.stringContaining('its numbers are kept as text'),
  });
});

test('a record that is labelled as a total counts, as it does in a query, with a note', async () => {
  const { rows, text } = await read([
    { id: 1, n: 2 },
    { id: 2, n: 3 },
    { id: 'Total', n: 5 },
  ]);
  expect([rows.length, text]).toEqual([
    3,
    expect.stringContaining('a record labelled "Total" counts as data'),
  ]);
  expect((await read([{ region: 'North Total', n: 5 }])).text).toContain('labelled "North Total"');
  expect((await read([{ total: 'Total Wine' }])).text).not.toContain('labelled');
});
