import { expect, test } from 'vitest';
import { parseCsv } from '../src/demo/csv.js';

const CLEAN = 'zip,city,price\n02134,Boston,1200.5\n10001,New York,3\n';

test.each([
  ['a clean file', CLEAN],
  ['mixed line ends', CLEAN.replace('\n', '\r\n')],
  ['tabs', CLEAN.replaceAll(',', '\t')],
  ['pipes', CLEAN.replaceAll(',', '|')],
  ['semicolons and decimal commas', CLEAN.replaceAll(',', ';').replace('1200.5', '1.200,5')],
  ['a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['thousands separators', CLEAN.replace('1200.5', '"1,200.50"')],
  ['padded cells', CLEAN.replaceAll(',', ' , ')],
  ['trailing separators', CLEAN.replaceAll('\n', ',\n')],
  ['empty rows', `\n${CLEAN},,\n\n`],
  ['a title', `Prices\n\n${CLEAN}`],
  ['a padded title', `Prices,,\n${CLEAN}`],
])('%s gives the same rows, and postal codes keep their zeros', (_, text) => {
  expect(parseCsv(text).rows).toEqual([
    { zip: '02134', city: 'Boston', price: 1200.5 },
    { zip: '10001', city: 'New York', price: 3 },
  ]);
});

test('whatever is skipped or filled in is told', () => {
  expect(parseCsv('Prices\na,b\n1,2\n,\n3\n4,5').notes).toEqual([
    'skipped "Prices" above the header.',
    'skipped 1 empty row.',
    'the last cells of 1 row are missing, and count as empty.',
  ]);
});

test.each(['1,234', '1.234', '12345678901234567890', '$5.50', '12 %'])(
  '%s stays text rather than be misread',
  (cell) => {
    expect(parseCsv(`a;b\n${cell};x`)).toEqual({
      rows: [{ a: cell, b: 'x' }],
      notes: [expect.stringContaining(cell)],
    });
  },
);

test('a total row is kept, and pointed out', () => {
  expect(parseCsv('a,b\nx,1\nTotal,1')).toMatchObject({
    rows: { length: 2 },
    notes: [expect.stringContaining('total')],
  });
});

test('repeated, empty and __proto__ headers each keep their column', () => {
  expect(JSON.stringify(parseCsv('a,a,,__proto__\n1,2,3,4').rows)).toBe(
    '[{"a":1,"a (2)":2,"column 3":3,"__proto__":4}]',
  );
});

test.each(['', 'a,b\n'])('%j has no rows', (text) => {
  expect(parseCsv(text).rows).toEqual([]);
});
