import { readCsv } from '@af/csv';
import { expect, test } from 'vitest';

const read = (lines) => readCsv(lines.replaceAll('|', '\n'));
const amountsIn = ({ rows }) => rows.map(({ n }) => n).join();

test.each([
  ['at the end', 'k,n|a,70|b,55|c,30|Total,155', '70,55,30'],
  ['of one row', 'k,n|a,70|Total,70', '70'],
  ['in another language', 'k,n|a,120|b,80|c,45|合計,245', '120,80,45'],
  ['with a name', 'k,n|a,120|b,80|Total revenue,200', '120,80'],
  ['of amounts', 'k;n|a;2.511,70 €|b;-8,5 €|Summe;2.503,20 €', '2511.7,-8.5'],
  ['of amounts in brackets', 'k,n|a,"$1,200.50"|b,($8.50)|TOTAL:,"$1,192.00"', '1200.5,-8.5'],
  ['of rounded parts', 'k,n|a,33.3|b,33.3|c,33.3|Total,100', '33.3,33.3,33.3'],
  ['of zero', 'k,n|a,50|b,-50|Total,0', '50,-50'],
  ['beside a column that is no sum', 'k,n,price|a,120,2|b,80,3|c,45,4|Итого,245,3', '120,80,45'],
  ['above a footer', 'k,n|a,125|b,80|Somme,205|Source: the till', '125,80'],
  ['below a name with the word in it', 'k,n|Shell,10|Total Energies,13|BP,20|Total,43', '10,13,20'],
  ['of groups', 'r,k,n|N,a,11|N,b,25|N,Subtotal,36|S,c,47|S,Subtotal,47', '11,25,47'],
  ['of groups and of all', 'k,n|N,11|N,25|N Total,36|S,40|S,7|S Total,47|Grand Total,83', '11,25,40,7'],
  ['as German Excel labels groups', 'k,n|N,11|N,25|N Ergebnis,36|S,40|Gesamtergebnis,76', '11,25,40'],
  ['below a name with an amount of zero', 'k,n|Total Wine,0|a,5|b,7|Total,12', '0,5,7'],
  ['on top', 'k,n|Gesamt,433|N,110|S,251|E,72', '110,251,72'],
  ['above each group', 'k,n|Total,9|f,4|m,5|Total,14|f,8|m,6', '4,5,8,6'],
  ['of an invoice', 'k,n|desk,110|lamp,72|Subtotal,182|VAT,36.4|Total,218.4', '110,72,36.4'],
])('a labelled total %s is left out, with a note', (_, lines, kept) => {
  const table = read(lines);
  expect(amountsIn(table)).toBe(kept);
  expect(table.notes).toContainEqual(expect.stringMatching(/^left out \d rows? of totals/));
});

test.each([
  ['a city that adds up', 'k,n|Oslo,120|Bergen,135|Tromsø,255', 'is the sum of the rows above'],
  ['a sum with no label', 'k,n|a,10|b,20|,30', 'is the sum of the rows above'],
  ['a sum on top', 'k,n|All regions,83|N,36|S,40|E,7', 'is the sum of the rows below'],
  ['subtotals with no label', 'k,n|a,11|b,25|,36|c,47|,47|d,4', 'The first is data row 3'],
  [
    'subtotals that are out of date',
    'k,n|N,11|N,25|N Total,37|S,40|S Total,49|E,3',
    '2 rows labelled "N Total"',
  ],
  ['a total that is out of date', 'k,n|N,110|S,251|E,72|Gesamt,440', '"Gesamt"'],
  ['a named total that is out of date', 'k,n|N,110|S,251|Total revenue,440', '"Total revenue"'],
  ['a company called Total', 'k,n|Shell,10|BP,20|Total,25', '"Total"'],
  ['one whose rank adds up', 'rank,k,n|1,Shell,10|2,BP,20|3,Total,25', '"Total"'],
  ['one with the year of the row above', 'k,year,n|Shell,2020,10|Total,2020,13|BP,2020,21', '"Total"'],
  ['an average', 'k,n|a,10|b,20|Average,15', '"Average"'],
  ['a tax', 'k,n|a,10|b,20|VAT 19%,5.7', '"VAT 19%"'],
  ['a source in the first cell', 'k,n|a,10|b,20|Source: the till,', '"Source: the till"'],
])('a row that may be data stays, with a note: %s', (_, lines, note) => {
  expect(read(lines)).toMatchObject({
    rowCount: lines.split('|').length - 1,
    notes: [expect.stringContaining(note)],
  });
});

test('an average below the totals has a note of its own', () => {
  const table = read('k,n|a,10|b,20|Total,30|Average,15');
  expect([amountsIn(table), table.notes]).toEqual([
    '10,20,15',
    [expect.stringContaining('"Total"'), expect.stringContaining('"Average"')],
  ]);
});

test.each([
  'k,n|Shell,10|Total Energies,13|BP,20|Eni,4',
  'k,n|Aldi,10|Lidl,20|Total Wine,30|Aldi,5|Total Wine,12|Lidl,9',
  'k,n|Tax,10|Rent,25|Tax,30',
])('the names in %j are data, with no note', (lines) => {
  expect(read(lines)).toMatchObject({ rowCount: lines.split('|').length - 1, notes: [] });
});

test('a label does not make text of a column of numbers', () => {
  expect(read('year,n|2023,125|2024,80|Gesamt,205').columns[0].numerals).toEqual(['2023', '2024']);
});
