import { describe, expect, test } from 'vitest';
import { dataset, read } from './support.js';

describe('CSV', () => {
  test('is its text as stored, and rows with numbers only where the whole column is', async () => {
    const text = 'zip,id,price\r\n00501,9007199254740993,1.5\r\n10001,2,\r\n';
    expect(await read(text, 'text/csv; charset=utf-8')).toEqual({
      format: 'CSV',
      text,
      value: [
        { zip: '00501', id: 9007199254740993n, price: 1.5 },
        { zip: '10001', id: 2, price: null },
      ],
      notes: [],
    });
  });

  test.each([
    ['airports.csv', 3376],
    ['unemployment.tsv', 3218],
    ['seattle-weather.csv', 1461],
  ])('%s is known by its content, and has no totals', async (name, count) => {
    const { value, notes } = await read(dataset(name));
    expect(value).toHaveLength(count);
    expect(notes.join()).not.toContain('totals');
  });

  test.each([
    ['application/octet-stream', 'utf8'],
    ['application/vnd.ms-excel', 'utf8'],
    ['application/octet-stream', 'utf16le'],
  ])('is read from bytes typed %s, in %s', async (type, encoding) => {
    const { value } = await read(Buffer.from('\uFEFFname;n\r\nCafé;1,5\r\n', encoding), type);
    expect(value).toEqual([{ name: 'Café', n: 1.5 }]);
  });

  test('bytes that are not UTF-8 are noted', async () => {
    const { notes } = await read(Buffer.from('name,n\nCafé,1\n', 'latin1'));
    expect(notes).toEqual([expect.stringContaining('not valid utf-8')]);
  });

  test('a row of totals is left out, with a note', async () => {
    const { value, notes } = await read('地域,売上\n東,120\n西,80\n合計,200\n');
    expect(value).toHaveLength(2);
    expect(notes).toEqual([expect.stringMatching(/^Left out 1 row of totals/)]);
  });

  test('one that would lose a cell names the row', async () => {
    await expect(read('a,b\n1,2\n3,4,5\n', 'text/csv')).rejects.toThrow('data row 2 has more cells');
  });
});

test.each([
  ['a log with commas in its times', '2024-01-01 12:00:01,123 INFO up\n2024-01-01 12:00:02,456 INFO ready\n'],
  ['a log with bars', 'INFO|api|started\nWARN|api|slow\nINFO|db|ready\n'],
  ['a log with tabs', 'Jan 1 12:00:01\tsshd\tstarted\nJan 1 12:00:02\tsshd\tready\n'],
  ['prose', 'Well, that went badly.\nStill, we tried.\nNext time, bring a map.\n'],
  ['a Markdown table', '| a | b |\n|---|---|\n| 1 | 2 |\n'],
  ['a Markdown table without borders', 'a | b\n--- | ---\n1 | 2\n'],
  ['Markdown that starts with a tag', '<p align="center">af</p>\n\n# Title\n'],
  ['JavaScript', 'const a = 1;\nconst b = 2;\nrun(a);\n'],
  ['statements', 'import a;\nimport b;\nimport c;\n'],
  ['Python', 'add(1,2)\nadd(3,4)\nadd(5,6)\n'],
  ['NDJSON', '{"a":1,"b":2}\n{"a":3,"b":4}\n'],
  ['one column', 'name\nAda\nAlan\n'],
  ['Windows line ends', 'one\r\ntwo\r\n'],
  ['nothing', ''],
])('%s stays text', async (_, text) => {
  expect(await read(text)).toBeUndefined();
});

test('a type that names another format is believed', async () => {
  expect(await read('a,b\n1,2\n', 'text/markdown')).toBeUndefined();
  expect(await read('<html><p>{{ a }}</p></html>', 'text/x-handlebars')).toBeUndefined();
});

describe('terminal output', () => {
  test.each([
    ['colours', '\x1b[41m\x1b[1mFAIL\x1b[0m \x1b[2msrc/\x1b[22ma.ts\r\n', 'FAIL src/a.ts\r\n'],
    ['a stray \\r', '\x1b[31mERROR\x1b[0m a\r b\nERROR c', 'ERROR a\r b\nERROR c'],
    ['a table in colour', 'a,b\n\x1b[32mok\x1b[0m,1\n', 'a,b\nok,1\n'],
    ['a spinner', '\x1b[?25lwait\x1b[2K\x1b[1Gready\n', 'wait\rready\n'],
    ['a link', '\x1b]8;;file:///a b\x1b\\a.ts\x1b]8;;\x07\x1b(B\n', 'a.ts\n'],
    ['lines that all end in \\r', 'one\rtwo\rthree', 'one\ntwo\nthree'],
  ])('with %s loses only its escape codes', async (_, stored, text) => {
    expect(await read(stored)).toMatchObject({ format: 'terminal output', text });
  });

  test('is not found in a log that has only a stray \\r, so the log stays as it is', async () => {
    expect(await read('ERROR a\r b\nERROR c\n')).toBeUndefined();
  });

  test('is not found in a binary that happens to hold an escape', async () => {
    expect(await read(Buffer.from('\0\x01\x1b[0m\rx'))).toBeUndefined();
  });
});

describe('HTML', () => {
  test('gives headings, whole phrases, links and rows, and no script or style', async () => {
    const long = 'word '.repeat(60).trim();
    const { text, outline } = await read(`<!-- saved --><!DOCTYPE html><title>Shop</title><style>p{}</style>
      <h1>Terms</h1><p>A <b>full</b>\n re<i>fund</i> <a href="/r">within&nbsp;30</a> days &amp; more<p>${long}
      <ol start=3><li>One<ul><li>Inner</ul><li>Two</ol><pre>  a\n  b</pre><svg><title>icon</title></svg>
      <table><tr><th>Item<th>Size<th>Price<tr><td colspan=2><p>Tea</p><td>3</table><script>"<p>no"</script>`);
    expect(text.split('\n')).toEqual([
      'Shop',
      '# Terms',
      'A full refund within 30 days & more </r>',
      long,
      '3. One',
      '  - Inner',
      '4. Two',
      '  a',
      '  b',
      '[image: icon]',
      'Item | Size | Price',
      'Tea |  | 3',
    ]);
    expect(outline).toEqual([expect.stringMatching(/words, 1 table$/), 'Shop', '# Terms']);
  });

  test.each([
    [
      'a cell that spans rows stands in each, so no other changes its column',
      `<table><tr><td rowspan=2>Norway<td>Oslo<td rowspan=3>NOK<tr><td>Bergen<tr><td>Svalbard<td>Ny-Ålesund
       <tr><td>Sweden<td>Lund<td>SEK</table>`,
      ['Norway | Oslo | NOK', 'Norway | Bergen | NOK', 'Svalbard | Ny-Ålesund | NOK', 'Sweden | Lund | SEK'],
    ],
    [
      'a span ends with its section or table, and reaches into no other',
      `<table><thead><tr><th rowspan=9>a<th>b</thead><tbody><tr><td rowspan=9 colspan=2>c<td>d
       <tr><td><table><tr><td>e<td>f</table></table><table><tr><td>g<td>h</table>`,
      ['a | b', 'c |  | d', 'c |  | e | f', 'g | h'],
    ],
    ['cells in no row are kept', '<table><td>a<td>b</table><td>c</td>', ['a', 'b', 'c']],
    ['struck text is marked', '<p><s></s><s>99</s>79, <del>10</del><ins>8</ins>', ['~~99~~79, ~~10~~8']],
    ['a list can start at 0', '<ol start=0><li>a<li>b</ol>', ['0. a', '1. b']],
  ])('%s', async (_, html, lines) => {
    expect((await read(html, 'text/html')).text.split('\n')).toEqual(lines);
  });

  test('a heading is whole in the outline, whatever blocks are in it', async () => {
    const { outline } = await read('<h1><div>Terms</div></h1><h2>Refunds<br>abroad</h2>', 'text/html');
    expect(outline.slice(1)).toEqual(['# Terms', '## Refunds abroad']);
  });

  test('a page that is mostly script gives its text, and says where the rest is', async () => {
    const view = await read(
      `<script>${'var a=1;'.repeat(50_000)}</script><div>Closed today</div>`,
      'text/html',
    );
    expect(view).toMatchObject({ text: 'Closed today', notes: [expect.stringContaining('raw')] });
  });
});
