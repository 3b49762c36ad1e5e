import { looksLikeCsv, readCsv, readSheet } from '@af/csv';
import { readEnds } from '@af/csv/internal';
import { describe, expect, test } from 'vitest';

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
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['a warning', `${CLEAN}WARNING: export cut at 2 rows\n`],
  ['a source below it', `${CLEAN},,\nSource: the till,,\n`],
  ['comments', `# made by hand, on Monday\n# more\n${CLEAN}`],
  ['a padded title', `Prices,,\n${CLEAN}`],
])('%s gives the same rows, and postal codes keep their zeros', (_, text) => {
  expect(readCsv(text).rows).toEqual([
    { zip: '02134', city: 'Boston', price: 1200.5 },
    { zip: '10001', city: 'New York', price: 3 },
  ]);
});

test('whatever is skipped or filled in is told', () => {
  expect(readCsv('Prices\na,b\n1,2\n,\n3\n9,6').notes).toEqual([
    'skipped "Prices" above the header.',
    'skipped 1 empty row.',
    'the last cells of 1 row are missing, and count as empty: "3".',
  ]);
});

test.each(['1,234', '1.234', '12 %'])('%s stays text rather than be misread', (cell) => {
  expect(readCsv(`a;b\n${cell};x`)).toMatchObject({
    rows: [{ a: cell, b: 'x' }],
    notes: [expect.stringContaining(cell)],
  });
});

test('repeated, empty and __proto__ headers each keep their column', () => {
  expect(JSON.stringify(readCsv('a,a,,__proto__\n1,2,3,4').rows)).toBe(
    '[{"a":1,"a (2)":2,"column 3":3,"__proto__":4}]',
  );
});

test.each(['', 'a,b\n'])('%j has no rows', (text) => {
  expect(readCsv(text).rows).toEqual([]);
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
    expect(readSheet(sheet).rows).toEqual([{ region: 'North', item: 'tea', n: 5 }]);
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

test.each([
  ['Sales, first quarter\nPrinted Monday, 3 March\n', 'item;price'],
  ['Sales, first quarter\nPrinted Monday, 3 March\n\n', 'item;price, net'],
  ['Sales,Q1\nNorth,Oslo\n', 'item;price'],
  ['', 'item, kind;price, net'],
])('commas in %j and %j do not split a semicolon table', (titles, header) => {
  for (const count of [1, 2, 80]) {
    const { columns } = readCsv(`${titles}${header}\n${'tea;2,50\n'.repeat(count)}`);
    expect(columns.map(({ name }) => name)).toEqual(header.split(';'));
    expect(columns[1].numerals).toEqual(Array(count).fill('2.50'));
  }
});

test.each(['\t', ';', ','])('a title above rows with no header is skipped, between %j', (delimiter) => {
  const { rows } = readCsv('Prices\n\ntea,1\njam,2\n'.replaceAll(',', delimiter));
  expect(rows.map(Object.values)).toEqual([
    ['tea', 1],
    ['jam', 2],
  ]);
});

test('semicolons in the cells do not split a comma table', () => {
  expect(readCsv('id,scores\n1,10;20\n2,30;40\n').columns[1].cells).toEqual(['10;20', '30;40']);
  expect(readCsv('id,tags\n1,a;b\n2,c;d\n').rows).toEqual([
    { id: 1, tags: 'a;b' },
    { id: 2, tags: 'c;d' },
  ]);
});

describe('the first row', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

  test.each([
    lines(800, (at) => `pod-${at}\tRunning\tnode-${at % 3}`),
    lines(800, (at) => `api-${(at * 7919 + 1e6).toString(36)}\tRunning\tnode`),
    lines(800, () => 'pod\tRunning\tnode'),
    'Oslo,120\nBergen,135\nBodø,80',
    'Oslo;2,50\nBergen;3,10',
    '1,2\n3,4',
    '2024-01-01,open\n2024-01-02,shut',
    'ada@example.com,Ada\nalan@example.org,Alan',
    '5\n7\n9',
    'Ada,Sales,true\nAlan,Ops,false\nCy,HR,false',
  ])('is data if it looks like the others, and such text is not taken for CSV (%#)', (text) => {
    const { rowCount, columns, notes } = readCsv(text);
    expect([rowCount, columns[0].name]).toEqual([text.split('\n').length, 'column 1']);
    expect(notes).toEqual([expect.stringContaining('the first row looks like the others')]);
    expect(looksLikeCsv(text)).toBe(false);
  });

  test.each([
    'name,type\nid,int\nname,text',
    'region,2023,2024\nNorth,11,15\nSouth,25,70',
    'region,1,2,3\nNorth,11,15,4\nSouth,25,70,9',
    'host,2xx,5xx\nweb,11,15\ndb,25,70',
    ',0,1\n0,11,15\n1,25,70',
    'Name,Town\nAda,London\nAlan,Wilmslow',
  ])('of %j is a header', (text) => {
    expect(readCsv(text)).toMatchObject({ rowCount: 2, notes: [] });
  });

  test.each(['Ada,London\nAlan,Wilmslow', 'Bob,absent,7\nAl,5,6', 'Ada,UK\nLi,CN', 'Ada,英国\nLi,中国'])(
    'of %j may be data, so a note quotes it',
    (text) => {
      expect(readCsv(text).notes).toEqual([
        expect.stringMatching(/the first row, "(Ada|Bob) .*one row is missing/),
      ]);
    },
  );
});

test.each([
  'region,Plan,,Actual,\n,Q1,Q2,Q1,Q2',
  ',Plan,,Actual,\nregion,Q1,Q2,Q1,Q2',
  'Sales\nregion,Plan,Plan,Actual,Actual\nregion,2023,2024,2023,2024',
])('the two header rows of %j are joined, in a sheet and in a large file too', (header) => {
  const text = `${header}\nN,1,10,2,20\nS,3,30,5,51\nE,9,31,4,53\n`;
  const [a, b] = header.split(',').slice(-2);
  const row = { region: 'N', [`Plan ${a}`]: 1, [`Plan ${b}`]: 10, [`Actual ${a}`]: 2, [`Actual ${b}`]: 20 };
  const sheet = text.split('\n').map((line) => line.split(',').map((cell) => Number(cell) || cell || null));
  for (const { rows, notes } of [readCsv(text), readSheet(sheet)])
    expect([rows.length, rows[0], notes.at(-1)]).toEqual([3, row, expect.stringContaining('two rows')]);
  expect(readEnds(text, '').preamble).toBe(`${header}\n`);
});

test.each(['Ada,2023,2024', ',n/a,5', 'Ada,absent,absent'])('%j under a header with a gap is data', (row) => {
  expect(readCsv(`name,score,\n${row}\nBob,1,2\nCy,3,4\nDi,5,9\n`).rowCount).toBe(4);
});

describe('a last line', () => {
  test.each([
    'WARNING: export cut at 800 rows',
    'WARNING: export cut at 800 rows,of 5,312 in all',
    'WARNING: cut,use paging',
    '2 rows selected.',
    '(2 rows)',
    '... output truncated',
  ])('%j is no row, and a note quotes it', (line) => {
    for (const table of [
      'id,n\n1,5\n2,7',
      'city,n\nOslo,5\nBergen,7',
      'city,n,a,b\nOslo,5,x,y\nBergen,7,x,y',
    ]) {
      const { rows, notes } = readCsv(`${table}\n${line}\n`);
      expect(rows.map(({ n }) => n)).toEqual([5, 7]);
      expect(notes).toEqual([`a line below the table is not a row: "${line}".`]);
    }
  });

  test.each(['Blade Runner', 'Mission: Impossible,'])('%j may be a row, so it stays, with a note', (line) => {
    const { rowCount, notes } = readCsv(`title,year\nAlien,1979\nUp,2009\n${line}\n`);
    expect([rowCount, notes]).toEqual([3, [expect.stringContaining(line.replace(',', ''))]]);
  });
});
