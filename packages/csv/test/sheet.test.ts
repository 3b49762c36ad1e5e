import { readSheet } from '@af/csv';
import { expect, test } from 'vitest';

test("a sheet's header is found below titles of several cells, and a column of mixed types is noted", () => {
  const { rows, notes } = readSheet([
    ['Printed', '2024-01-01'],
    [],
    [null, 'item', 2023, 2024, 'note'],
    [null, 'tea', 1, 'n/a', null],
    [null, 'cocoa', 4, 2, 'late'],
  ]);
  expect(rows[1]).toEqual({ item: 'cocoa', 2023: 4, 2024: 2, note: 'late' });
  expect(notes).toEqual([
    'skipped "Printed 2024-01-01" above the header.',
    expect.stringMatching(/^column "2024" .* has both numbers and text, such as "n\/a"/),
  ]);
});

test('a title almost as wide as the table is not its header', () => {
  expect(
    readSheet([
      ['Region', 'North'],
      ['item', 'size', 'n'],
      ['tea', 'S', 1],
    ]).rows,
  ).toEqual([{ item: 'tea', size: 'S', n: 1 }]);
});

test("a remark beside a sheet's first row does not make that row the header", () => {
  const { rows } = readSheet([
    ['k', 'n'],
    ['a', 1, null, 'VAT', 0.19],
    ['b', 2],
    ['c', 4],
  ]);
  expect(rows.map(({ k, n }) => k + n)).toEqual(['a1', 'b2', 'c4']);
});

test.each([
  ['2.1', '2.10'],
  ['120', '80'],
  ['$5.00', '$7.50'],
])('the text cells %j and %j stay text, with a note', (...cells) => {
  const { rows, notes } = readSheet([['k', 'v'], ...cells.map((cell) => ['a', cell])]);
  expect(rows.map(({ v }) => v)).toEqual(cells);
  expect(notes).toEqual([expect.stringContaining(`its numbers are kept as text, such as "${cells[0]}"`)]);
});

test('a sheet loses its totals as a CSV file does, and keeps every type', () => {
  const rows = [
    { item: 'tea', zip: '02134', paid: true, id: 2n ** 60n, n: 0.1 },
    { item: 'jam', zip: '10001', paid: false, id: 7, n: 1.234 },
  ];
  const sheet = [Object.keys(rows[0]), ...rows.map(Object.values), ['Total', null, null, null, 1.334]];
  expect(readSheet(sheet)).toMatchObject({
    rows,
    notes: [expect.stringMatching(/^left out 1 row of totals/)],
  });
});

test('a sheet with no header keeps its first row, and an empty one has none', () => {
  expect(
    readSheet([
      ['Oslo', 120],
      ['Bergen', 135],
    ]).rowCount,
  ).toBe(2);
  expect(readSheet([[], [null]])).toMatchObject({ rows: [], notes: [] });
});
