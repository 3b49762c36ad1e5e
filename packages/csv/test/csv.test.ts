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

test.each(['02134', '+14155550100', '12E3', '192.168.100.101'])('the code %s stays text', (cell) => {
  expect(column(cell)).toEqual({ name: 'a', cells: [cell] });
});

test('names that differ only in case get distinct ones', () => {
  expect(readCsv('id,ID\n1,2').columns.map(({ name }) => name)).toEqual(['id', 'ID (2)']);
});

test('a repeated header is pointed out', () => {
  expect(readCsv('a,b\nx,y\na,b').notes).toEqual([expect.stringContaining('again as a row')]);
});

test('a long integer is a bigint, and a number too large to hold stays text', () => {
  expect(readCsv('a,b\n1e+999,12345678901234567890\n').rows).toEqual([
    { a: '1e+999', b: 12345678901234567890n },
  ]);
});

test('phone numbers keep their plus, and signed amounts are numbers', () => {
  const [row] = readCsv('phone,change\n+441234567890,+5\n+441234567891,-2').rows;
  expect(row).toEqual({ phone: '+441234567890', change: 5 });
});

test.each([
  [['"Heroes', 'Low', 'Single 7"', 'Lodger']],
  [['"Heroes', 'Single 7"']],
  [['"Heroes', 'Low']],
  [['"Weird Al" Yankovic', 'Low']],
])('quotes that are part of the cells of a TSV file cost no row: %j', (titles) => {
  const text = ['id\ttitle\tyear', ...titles.map((title, id) => `${id}\t${title}\t1977`)].join('\n');
  expect(readCsv(text).rows).toEqual(titles.map((title, id) => ({ id, title, year: 1977 })));
});

test.each(['\t', ','])('a quoted cell keeps its lines and its %j', (delimiter) => {
  const { rows, notes } = readCsv('id,text,n\n1,"a\nb,""c"".",2\n'.replaceAll(',', delimiter));
  expect([rows, notes]).toEqual([[{ id: 1, text: `a\nb${delimiter}"c".`, n: 2 }], []]);
});

test('between commas, quotes that seem to join rows have a note', () => {
  const { notes } = readCsv('id,title,year\n1,"Heroes,1977\n2,Low,1977\n3,Single 7",1978\n');
  expect(notes).toEqual([expect.stringContaining('holds lines that look like rows')]);
});

test.each(['\n', '\r\n'])('a Markdown fence is not a title and a row, with lines that end in %j', (end) => {
  const lines = ['a,b', 'x,1', 'y,2'];
  expect(readCsv(['```csv', ...lines, '```', ''].join(end))).toEqual(readCsv(lines.join(end)));
});

test('a row with a cell too many is refused by its number', () => {
  expect(() => readCsv('a,b\n1,2\n3,4,5\n6,7')).toThrow('data row 2 has more cells');
});
