import { readAmounts, readCsv } from '@af/csv';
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
    [['1.859 €', '1.799 €'], ';', 'could be a decimal or thousands'],
    [['CHF 1.200', 'CHF 950'], ';', 'could be a decimal or thousands'],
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

  test.each([
    [
      ['1.200 €', '950 €'],
      [1200, 950],
    ],
    [
      ['12,- €', '1.200,-- €', '3,50 €'],
      [12, 1200, 3.5],
    ],
    [
      ['12,-', '7,–'],
      [12, 7],
    ],
    [
      ['₹1,23,456.50', '₹950'],
      [123456.5, 950],
    ],
  ])('%j are read between semicolons', (cells, amounts) => {
    const { rows } = readCsv(['item;price', ...cells.map((cell) => `tea;${cell}`)].join('\n'));
    expect(rows.map(({ price }) => price)).toEqual(amounts);
  });

  test('are numbers in rows, and a note names their currency', () => {
    expect(readCsv('a,b\nx,$5.00\n')).toMatchObject({
      rows: [{ a: 'x', b: 5 }],
      notes: ['column "b" is in $.'],
    });
  });
});

describe('versions', () => {
  test.each([',', ';', '\t'])('2.1 and 2.10 stay apart, between %j', (delimiter) => {
    const { rows, notes } = readCsv('v,n\n2.1,5\n2.10,7\n2.9,1\n'.replaceAll(',', delimiter));
    expect(rows.map(({ v }) => v)).toEqual(['2.1', '2.10', '2.9']);
    expect(notes).toEqual([expect.stringContaining('"2.1" and "2.10" may be different codes')]);
  });

  test('are as written in a column that is named for them', () => {
    expect(readCsv('app_version,price\n1.10,1.10\n1.20,1.20\n').rows[0]).toEqual({
      app_version: '1.10',
      price: 1.1,
    });
  });

  test('that would not merge are numbers, with a doubt if only some are padded', () => {
    expect(readAmounts(['3.10', '3.9'])).toMatchObject({
      numerals: ['3.10', '3.9'],
      doubt: { cause: '"3.10" counts as 3.1.' },
    });
    expect(readAmounts(['3.10', '0', '', '2.25', '4']).doubt).toBeUndefined();
  });
});

test.each([
  ['contact', '+47 223 344 556', '+34 612 345 678'],
  ['contact', '+4722334455', '22334455'],
  ['Phone', '4155550100', '412 345 678'],
])('phone numbers stay as written: %s, %s', (name, ...cells) => {
  expect(readCsv(`id,${name}\na,${cells[0]}\nb,${cells[1]}\n`).rows.map((row) => row[name])).toEqual(cells);
});

test('a large gain beside a loss, and a count of phones, are numbers', () => {
  expect(readCsv('change,phones\n+1250000,12\n-300,1400000\n').rows[0]).toEqual({
    change: 1250000,
    phones: 12,
  });
});

test('points that may separate thousands are decimal marks, with a doubt unless a cell proves it', () => {
  for (const cells of [
    ['1.234', '950'],
    ['1.234', 'n/a'],
  ])
    expect(readAmounts(cells)).toMatchObject({
      numerals: { 0: '1.234' },
      doubt: { cause: '"1.234" counts as a decimal.' },
    });
  expect(readAmounts(['1.234', '0.125']).doubt).toBeUndefined();
});
