import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestsIn } from '../src/analyst/scripted/grammar.js';
import { filesNamedIn, phrasesIn } from '../src/analyst/scripted/vocabulary.js';

const COLUMNS = ['region', 'product', 'product category', 'revenue', 'temp', 'temp_max', 'Growth %', 'Größe'];

function read(question, names = COLUMNS) {
  const source = { file: { name: 'sales.csv' }, table: { columns: names.map((name) => ({ name })) } };
  return requestsIn(phrasesIn(question, source)).map((request) =>
    request === 'table' ? request : [request.aggregate, request.measure?.name, request.group.name].join('|'),
  );
}

test.each([
  ['What is the total revenue by region?', 'total|revenue|region'],
  ['revenue by product category', 'total|revenue|product category'],
  ['REVENUE per Product', 'total|revenue|product'],
  ['avg revenue by region', 'average|revenue|region'],
  ['median of revenue by region in sales.csv', 'median|revenue|region'],
  ['min revenue by region in sales', 'minimum|revenue|region'],
  ['average temp max by region', 'average|temp_max|region'],
  ['max temp by region', 'maximum|temp|region'],
  ['max temp max by region', 'maximum|temp_max|region'],
  ['mean "growth %" by größe', 'average|Growth %|Größe'],
  ['by region', 'count||region'],
  ['number of rows by region', 'count||region'],
  ['count revenue by region', 'count|revenue|region'],
  ['Show the table.', 'table'],
  ['show me the table of sales.csv', 'table'],
])('"%s" has one meaning', (question, request) => {
  expect(read(question)).toEqual([request]);
});

test.each([
  'lowest revenue by region',
  'revenue by region and product',
  'revenue by region, product',
  'revenue by region in 2024',
  'revenue by region in other.csv',
  'revenue > 5 by region',
  'revenue not by region',
  'average by region',
  'average total revenue by region',
  'growth by region',
  'sales by region',
  'total revenue',
  'show the table by region',
  '',
  'revenue '.repeat(10_000),
])('question %# is not understood', (question) => {
  expect(read(question)).toEqual([]);
});

test('a column may have the name of an aggregate, a filler word or its file', () => {
  const names = ['total', 'a', 'sales', 'table'];
  expect(read('total total by a', names)).toEqual(['total|total|a']);
  expect(read('total by table', names)).toEqual(['total|total|table']);
  expect(read('sum of sales by a in sales', names)).toEqual(['total|sales|a']);
});

test('words that fit two columns, or a column and an aggregate, have two meanings', () => {
  expect(read('unit price by a', ['Unit Price', 'unit_price', 'a'])).toHaveLength(2);
  expect(read('count by a', ['count', 'a'])).toEqual(['total|count|a', 'count||a']);
});

test('one unknown word, wherever it stands, leaves a question without a meaning', () => {
  const words = 'what is the average revenue by product category in sales.csv'.split(' ');
  fc.assert(
    fc.property(fc.nat(words.length), fc.stringMatching(/^(x[a-z]{1,6}|\d{1,4}|[<>=*/])$/), (at, word) => {
      expect(read(words.toSpliced(at, 0, word).join(' '))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['revenue by region in sales.csv', ['sales.csv']],
  ['revenue by region in Sales 2024.csv', ['sales 2024.csv']],
  ['revenue by region in sales 2024', ['sales 2024.csv']],
  ['revenue by region in sales', ['sales.csv', 'sales.json']],
  ['total of sales by region', []],
])('"%s" names %j', (question, names) => {
  const files = ['sales.csv', 'sales.json', 'sales 2024.csv', '2024.csv'].map((name) => ({ name }));
  expect(filesNamedIn(question, files).map(({ name }) => name)).toEqual(names);
});
