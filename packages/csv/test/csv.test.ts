import { readCsv } from '@af/csv';
import { expect, test } from 'vitest';

const column = (...cells) => readCsv(`a\tb\n${cells.map((cell) => `${cell}\tx`).join('\n')}`).columns[0];

test.each([
  [
    ['1,200.50', '3'],
    ['1200.50', '3'],
  ],
  [
    ['1.200,5', '−3'],
    ['1200.5', '-3'],
  ],
  [
    ['+5', '1.5E+10', 'N/A'],
    ['5', '1.5E10', null],
  ],
  [['12345678901234567890'], ['12345678901234567890']],
])('%j are numbers, with every digit', (cells, numerals) => {
  expect(column(...cells).numerals).toEqual(numerals);
});

test.each(['02134', '+14155550100', '12E3'])('the code %s stays text', (cell) => {
  expect(column(cell)).toEqual({ name: 'a', cells: [cell] });
});

test('names that differ only in case get distinct ones', () => {
  expect(readCsv('id,ID\n1,2').columns.map(({ name }) => name)).toEqual(['id', 'ID (2)']);
});

test('a missing header and a repeated one are pointed out', () => {
  expect(readCsv('1,2\n3,4').notes).toEqual([expect.stringContaining('all numbers')]);
  expect(readCsv('a,b\nx,y\na,b').notes).toEqual([expect.stringContaining('again as a row')]);
});

test.each(['\n', '\r\n'])('a Markdown fence is not a title and a row, with lines that end in %j', (end) => {
  const lines = ['a,b', 'x,1', 'y,2'];
  expect(readCsv(['```csv', ...lines, '```', ''].join(end))).toEqual(readCsv(lines.join(end)));
});

test('a row with a cell too many is refused by its number', () => {
  expect(() => readCsv('a,b\n1,2\n3,4,5\n6,7')).toThrow('data row 2 has more cells');
});
