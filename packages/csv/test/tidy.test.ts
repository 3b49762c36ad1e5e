import { readAmounts, readCsv, readSheetRows, readTidyCsv } from '@af/csv';
import { describe, expect, test } from 'vitest';

describe('amounts', () => {
  test.each([
    ['$', ['$5.00', '$1,200.50', '', 'N/A', '0'], ['5.00', '1200.50', null, null, '0']],
    ['$', ['-$5', '$-6', '($7.00)', '$ (8.00)', '−$9', '$ -'], ['-5', '-6', '-7.00', '-8.00', '-9', '0']],
    ['$', ['$1,234', '$980'], ['1234', '980']],
    [
      '€',
      ['2.511,70 €', '-3,00 €', '4,00- €', '1\u202f000,00\u00a0€'],
      ['2511.70', '-3.00', '-4.00', '1000.00'],
    ],
    ['CHF', ["CHF 1'200.50", 'CHF -3.00'], ['1200.50', '-3.00']],
    ['R$', ['R$ 1.200,50'], ['1200.50']],
    ['zł', ['12,50 zł'], ['12.50']],
  ])('in %s are numbers: %j', (currency, cells, numerals) => {
    expect(readAmounts(cells)).toEqual({ currency, numerals });
  });

  test.each([
    [['$5', '6 €'], ',', '"$5" and "6 €" are in different currencies.'],
    [['US$5', 'CA$6'], ',', 'different currencies'],
    [['$5', '6'], ',', '"6" has none'],
    [['$5', '$6', 'free'], ',', '"free" is not a number.'],
    [['1,859 €', '1,799 €'], ';', '"1,859" could be a decimal or thousands.'],
    [['1.200 €'], ',', 'could be a decimal or thousands'],
    [['$1,859'], ';', 'could be a decimal or thousands'],
    [['1.5', '2,5'], ';', '"2,5" and "1.5" have different decimal marks.'],
    [['1.859', '950', '12.400'], '\t', 'could be a decimal or thousands'],
    [['5%', '6%'], ',', 'has a unit'],
  ])('%j are in doubt', (cells, delimiter, cause) => {
    const { numerals, doubt } = readAmounts(cells, delimiter);
    expect(numerals).toBeUndefined();
    expect(doubt.cause).toContain(cause);
  });

  test.each([[['TOP 10', 'TOP 20']], [['EUR', 'USD']], [['5$5']], [['$5', 'tea', 'cocoa']]])(
    '%j are plain text',
    (cells) => expect(readAmounts(cells)).toEqual({}),
  );

  test('with no currency may have brackets, a trailing minus or full-width digits', () => {
    expect(readAmounts(['(9.99)', '5.00-', '１２.５０', '-']).numerals).toEqual([
      '-9.99',
      '-5.00',
      '12.50',
      null,
    ]);
    expect(readAmounts(['(1)', '(2)']).numerals).toBeUndefined();
  });

  test('that may be versions are numbers, with a doubt', () => {
    const { numerals, doubt } = readAmounts(['3.1', '3.10', '3.9']);
    expect(numerals).toEqual(['3.1', '3.10', '3.9']);
    expect(doubt.cause).toBe('"3.10" counts as the number 3.1.');
    expect(readAmounts(['3.10', '0', '', '2.25']).doubt).toBeUndefined();
  });

  test('stay text in readCsv', () => {
    expect(readCsv('a,b\nx,$5.00\n').columns[1]).toEqual({ name: 'b', cells: ['$5.00'] });
  });
});

describe('titles', () => {
  test.each([
    'Report;;;Printed;31.12.2024\nregion;item;n\nNorth;tea;5\n',
    'Report;;;Printed;31.12.2024\n;;;;\nregion;item;n;;\nNorth;tea;5;;\n',
    'Report;Printed;31.12.2024\nregion;item;n\nNorth;tea;5\n',
    'Sales\nDepartment;Drinks\nReport;;;Page;1\nregion;item;n\nNorth;tea;5\n',
  ])('of several cells are skipped, in a sheet too: %j', (text) => {
    const { columns, notes } = readCsv(text);
    expect(columns.map(({ name, cells }) => `${name}=${cells}`)).toEqual(['region=North', 'item=tea', 'n=5']);
    expect(notes.join()).toMatch(/skipped "Report .*" above the header/);
    const sheet = text.split('\n').map((line) => line.split(';').map((cell) => Number(cell) || cell || null));
    expect(readSheetRows(sheet).rows).toEqual([{ region: 'North', item: 'tea', n: 5 }]);
  });

  test.each([
    ',a,b\nx,y,z\np,q,r\n',
    'name,\nBob,2020\nAl,2021\n',
    'name,,score\nBob,x,absent\nAl,y,5\n',
    'name,score,note,more\nBob,absent,,\nAl,5,,\n',
    'country,2020-01-01,2020-01-02\nPeru,1,2\nChile,3,4\n',
    'country,2020-01-01,2020-01-02\nPeru,open,shut\nChile,shut,open\n',
  ])('a header with a gap or a date is not one: %j', (text) => {
    expect(readCsv(text).rowCount).toBe(2);
  });
});

test('a title above a header of years is skipped', () => {
  const { columns } = readCsv('Revenue,,\nregion,2022,2023\nN,11,15\nS,25,70\n');
  expect(columns.map(({ name }) => name)).toEqual(['region', '2022', '2023']);
});

test("a remark beside a sheet's first row does not make that row the header", () => {
  const { rows } = readSheetRows([
    ['k', 'n'],
    ['a', 1, null, 'VAT', 0.19],
    ['b', 2],
    ['c', 4],
  ]);
  expect(rows.map(({ k, n }) => k + n)).toEqual(['a1', 'b2', 'c4']);
});

describe('totals', () => {
  const read = (lines) => readTidyCsv(lines.replaceAll('|', '\n'));

  test.each([
    ['in any language', 'k,n|a,120|b,80|c,45|合計,245', 3],
    ['with no label', 'k,n|a,10|b,20|,30', 2],
    ['of two round parts, where the label agrees', 'k,n|a,10|b,20|Total,30', 2],
    ['of two columns', 'k,n,m|a,10,7|b,20,1|Razem,30,8', 2],
    ['of amounts', 'k;n|a;2.511,70 €|b;8,5 €|Summe;2.520,20 €', 2],
    ['beside a column that is no sum', 'k,n,price|a,120,2|b,80,3|c,45,4|Итого,245,3', 3],
    ['with subtotals', 'k,n|a,10|b,20|A,30|c,5|d,7|B,12|Alle,42', 4],
    ['above a footer', 'k,n|a,125|b,80|Somme,205|Source: the till', 2],
  ])('%s are left out', (_, lines, rowCount) => {
    expect(read(lines)).toMatchObject({
      rowCount,
      notes: expect.arrayContaining([expect.stringMatching(/^left out the last row/)]),
    });
  });

  test.each([
    ['two round parts', 'k,n|North,10|South,20|East,30'],
    ['small counts', 'k,n|a,1|b,2|c,3|d,6'],
    ['a column and its multiple', 'k,n,cost|a,2,20|b,3,30|c,5,50'],
    ['a label that other rows have', 'k,n|a,120|b,80|c,45|a,245'],
    ['a row with a date like the others', 'day,n|2024-01-01,120|2024-01-02,80|2024-01-03,45|2024-01-04,245'],
    ['a total that is out of date', 'k,n|N,110|S,251|E,72|Gesamt,440'],
    ['a Total with the year of the row above', 'k,year,n|Shell,2020,10|Total,2020,13|BP,2020,21|Eni,2020,4'],
    ['a company called Total', 'k,n|Shell,10|BP,20|Total,25'],
  ])('a row that may be data stays, with a note: %s', (_, lines) => {
    expect(read(lines)).toMatchObject({
      rowCount: lines.split('|').length - 1,
      notes: [expect.stringContaining('counts as')],
    });
  });

  test.each([
    ['subtotals with no grand total', 'r,k,n|N,a,11|N,b,25|N,Subtotal,36|S,c,47|S,Subtotal,47', '11,25,47'],
    ["a spreadsheet's group totals", 'k,n|N,11|N,25|N Total,36|S,40|S,7|S Total,47', '11,25,40,7'],
    ['a total on top', 'k,n|Gesamt,433|N,110|S,251|E,72', '110,251,72'],
    ['a total above each group', 'k,n|Total,9|f,4|m,5|Total,14|f,8|m,6', '4,5,8,6'],
    ['an invoice', 'k,n|desk,110|lamp,72|Subtotal,182|VAT,36.4|Total,218.4', '110,72,36.4'],
  ])('that are labelled are left out anywhere: %s', (_, lines, kept) => {
    const { columns, notes } = read(lines);
    expect(columns.at(-1).numerals.join()).toBe(kept);
    expect(notes).toEqual([expect.stringMatching(/^left out \d rows? of totals/)]);
  });

  test('a name with the word in it is data, with no note', () => {
    expect(read('k,n|Shell,10|Total Energies,13|BP,20|Eni,4')).toMatchObject({ rowCount: 4, notes: [] });
  });

  test('their label does not make text of a column of numbers', () => {
    expect(read('year,n|2023,125|2024,80|Gesamt,205').columns[0].numerals).toEqual(['2023', '2024']);
  });
});
