import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseXlsx } from '../src/parsers/xlsx.js';
import { fixture, read } from './support.js';
import { relationships, workbook } from './workbook-builder.js';

const view = (sheets, options) => parseXlsx(workbook(sheets, options));
const PRICES = [
  ['item', 'price'],
  ['tea', 3],
  ['milk', 5],
];
const PRICE_ROWS = [
  { item: 'tea', price: 3 },
  { item: 'milk', price: 5 },
];

/** The value and the text of one cell, below a header, and the workbook's notes. */
function cellOf(cell, options) {
  const rows = [
    ['name', 'cell', 'count'],
    ['a', cell, 1],
  ];
  const { value, text, notes } = view({ S: rows }, options);
  return { value: value.S[0].cell, text: text.split('\n')[2].slice('a | '.length, -' | 1'.length), notes };
}

function edited(bytes, path, edit) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) });
}

describe('a cell means what its format shows', () => {
  test.each([
    [1.71875, '[h]:mm', '41:15:00', '41:15'],
    [1.71875, 46, '41:15:00', '41:15:00'],
    [-1.71875, '[h]:mm', '-41:15:00', '-41:15'],
    [1.71875, 'h:mm', '41:15:00', '17:15 [41:15:00 in all]'],
    [0.395833333333333, 'h:mm AM/PM', '09:30:00', '9:30 AM'],
    [106.7 / 86400, 'mm:ss.0', '00:01:46.700', '01:46.7'],
    [0.05, 45, '01:12:00', '12:00 [01:12:00 in all]'],
    [1.5, 'd "d" h:mm', '36:00:00', '1 d 12:00 [36:00:00 in all]'],
    [0.1, '[mm]:ss', '02:24:00', '144:00'],
    [45322.5, 'h:mm', '2024-01-31T12:00:00', '12:00'],
    [45355, 14, '2024-03-04', '2024-03-04'],
    [45355, 31, '2024-03-04', '2024-03-04'],
    [45355.5, 'dd/mm/yyyy', '2024-03-04T12:00:00', '2024-03-04'],
    [45355.5, 22, '2024-03-04T12:00:00', '2024-03-04T12:00'],
    [45355.9999999999, 'yyyy-mm-dd hh:mm:ss', '2024-03-05', '2024-03-05T00:00:00'],
    [45352, 'mmm-yy', '2024-03-01', 'Mar-24'],
    [45355, 'dddd', '2024-03-04', 'Monday'],
    [1, 14, '1900-01-01', '1900-01-01'],
    [0, 14, 0, '0 [not a date]'],
    [20240304, 14, 20240304, '20240304 [not a date]'],
    [2134, '00000', '02134', '02134'],
    [10001, '00000', '10001', '10001'],
    [42, '"INV-"0000', 'INV-0042', 'INV-0042'],
    [2125551234, '[<=9999999]###-####;(###) ###-####', '(212) 555-1234', '(212) 555-1234'],
    [0.12345, '0.0%', 0.12345, '12.3%'],
    [1234.567, '#,##0.00\\ [$€-407]', 1234.567, '1,234.57 €'],
    [-4, 44, -4, '$(4.00)'],
    [-3, '0;[Red]0', -3, '-3'],
    [1234567, '0.0,,"M"', 1234567, '1.2M'],
    [5, '0 "days"', 5, '5 days'],
    [1.5, '# ?/?', 1.5, '1 1/2'],
    [5, ';;;', 5, '[hidden: 5]'],
    [0.30000000000000004, 'General', 0.3, '0.3'],
    ['12345678901234567890', '0', 12345678901234567890n, '12345678901234567890'],
    [5, '0;0;0;0;0', 5, '5 [in the format 0;0;0;0;0]'],
  ])('%s in %s', (number, code, value, text) => {
    expect(cellOf([number, code])).toMatchObject({ value, text });
  });

  test.each(['1', 'true'])('date1904="%s" moves dates, and not durations', (flag) => {
    const options = { properties: `<workbookPr date1904="${flag}"/>` };
    expect(cellOf([43860, 14], options).value).toBe('2024-01-31');
    expect(cellOf([43860, 'd mmm yyyy'], options).text).toBe('31 Jan 2024');
    expect(cellOf([1.71875, '[h]:mm'], options).value).toBe('41:15:00');
  });

  test.each([
    ['t="e"', '<f>1/0</f><v>#DIV/0!</v>', null, '#DIV/0!', 'Errors such as #DIV/0! are null (S!B2).'],
    ['', '<f>C2*2</f>', null, '[no saved result: =C2*2]', 'Formulas with no saved result are null (S!B2).'],
    ['t="str"', '<f>C2</f>', null, '[no saved result: =C2]', 'no saved result'],
    ['t="s"', '<v>7</v>', null, '[unreadable cell]', 'Cells that cannot be read are null (S!B2).'],
    ['', '<v>12,5</v>', null, '[unreadable cell: 12,5]', 'cannot be read'],
    ['t="e" vm="1"', '<v>#VALUE!</v>', null, '[image or linked data, not read]', 'cannot be read'],
    ['s="1"', '<v>9</v>', 9, '~~9~~', 'Struck-out cells are included'],
  ])('<c %s>%s is marked and noted', (attributes, xml, value, text, note) => {
    expect(cellOf({ attributes, xml })).toEqual({ value, text, notes: [expect.stringContaining(note)] });
  });

  test.each([
    ['<t>2.10</t>', '2.10'],
    ['<t>a_x000D_b _x005F_x000D_</t>', 'a\rb _x000D_'],
    ['<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>', '10^3'],
    ['<r><rPr><strike/></rPr><t>10</t></r><r><t>12</t></r>', '~~10~~12'],
    ['<t>東京</t><rPh><t>トウキョウ</t></rPh>', '東京'],
    ['<t><![CDATA[a<b]]></t>', 'a<b'],
  ])('the shared string %s', (xml, value) => {
    const parts = { 'xl/sharedStrings.xml': `<sst><si/><si>${xml}</si></sst>` };
    expect(cellOf({ attributes: 't="s"', xml: '<v>1</v>' }, { parts }).value).toBe(value);
  });

  test('a string is whole wherever the XML is divided for parsing', () => {
    const long = 'é&€'.repeat(80_000);
    expect(cellOf(long).value).toBe(long);
  });

  test('dates in a column that has times all have a time', () => {
    const { value } = view({ S: [['at'], [[45355, 22]], [[45355.5, 22]]] });
    expect(value.S).toEqual([{ at: '2024-03-04T00:00:00' }, { at: '2024-03-04T12:00:00' }]);
  });
});

describe('a note tells of what only the text shows', () => {
  const notesOn = (...cells) => view({ S: [['amount'], ...cells.map((cell) => [cell])] }).notes.join('\n');

  test('percentages and rounded numbers', () => {
    expect(notesOn([0.05, '0%'], [0.1, '0%'])).toBe(
      'Percentages are fractions, so 5% is 0.05 (2 cells, the first at S!A2).',
    );
    expect(notesOn([1.234, '0.0'])).toContain('rounded');
    expect(notesOn([1.2, '0.00'])).toBe('');
  });

  test('currencies and other units that differ', () => {
    expect(notesOn([1, '[$$-409]0'], [2, '0[$€-407]'])).toContain('several currencies ($, €)');
    expect(notesOn([1, '0 "kg"'], [2, '0 "lb"'])).toContain('different units');
    expect(notesOn([1, '0.00 "€"'], [2, '0[$€-407]'], [3, '[$-409]0'])).toBe('');
  });

  test('a 0 that was written in place of every result, and results that may be out of date', () => {
    const sheets = (result) => ({
      S: [['sum'], [{ xml: '<f>1-1</f><v>0</v>' }], [{ xml: `<f>2</f><v>${result}</v>` }]],
    });
    const options = { properties: '<calcPr fullCalcOnLoad="1"/>' };
    expect(view(sheets(0), options).notes).toEqual([expect.stringContaining('probably never calculated')]);
    for (const properties of [options.properties, '<calcPr calcMode="manual"/>'])
      expect(view(sheets(2), { properties }).notes).toEqual([expect.stringContaining('may be out of date')]);
    expect(view(sheets(0)).notes).toEqual([]);
  });

  test('sheets with the same note give one note', () => {
    const titled = Array.from({ length: 12 }, (_, at) => [`M${at + 1}`, [['Prices'], ...PRICES]]);
    expect(view(Object.fromEntries(titled)).notes).toEqual([expect.stringMatching(/^Every sheet: .*Prices/)]);
    expect(view({ ...Object.fromEntries(titled.slice(0, 2)), Plain: PRICES }).notes).toEqual([
      expect.stringMatching(/^Sheets "M1", "M2": /),
    ]);
  });
});

test('hidden sheets, rows and columns are read, and marked', () => {
  const before = '<cols><col min="2" max="2" hidden="1"/></cols>';
  const { text, value, notes, outline } = view({
    S: { rows: PRICES, hiddenRows: [3], before, state: 'veryHidden' },
  });
  expect(text).toBe(
    '# S [hidden sheet]\nitem | [hidden: price]\ntea | [hidden: 3]\n[hidden row] milk | [hidden: 5]',
  );
  expect(value.S).toEqual(PRICE_ROWS);
  expect(notes).toEqual([
    expect.stringMatching(/^Hidden rows .*S!A3/),
    expect.stringMatching(/^Hidden columns .*S!B1/),
    'Sheet "S": hidden in the workbook, and included.',
  ]);
  expect(outline).toEqual(['1 sheet', 'S (hidden, 2 rows)']);
});

test('a merged label stands in each row, and a merged number in one', () => {
  const rows = [
    ['region', 'item', 'fee'],
    ['North', 'tea', 10],
    [null, 'milk'],
  ];
  const after = '<mergeCells><mergeCell ref="A2:A1048576"/><mergeCell ref="C2:C3"/></mergeCells>';
  const { value, notes } = view({ S: { rows, after } });
  expect(value.S).toEqual([
    { region: 'North', item: 'tea', fee: 10 },
    { region: 'North', item: 'milk', fee: null },
  ]);
  expect(notes).toEqual(['A number merged across rows is in the first row only (S!C2).']);
});

test('comments, links, text boxes, pictures and check boxes stand in the text, and in no value', () => {
  const anchored = (row, xml) =>
    `<xdr:twoCellAnchor><xdr:from><xdr:row>${row}</xdr:row></xdr:from>${xml}</xdr:twoCellAnchor>`;
  const parts = {
    'xl/worksheets/_rels/sheet1.xml.rels': relationships([
      ['hyperlink', 'https://example.com/tea'],
      ['comments', '../comments.xml'],
      ['threadedComment', '/xl/threads.xml'],
      ['drawing', '../drawing.xml'],
      ['ctrlProp', '../box.xml'],
    ]),
    'xl/comments.xml': `<comments><comment ref="B2"><text><r><t>Per\nbox</t></r></text></comment>
      <comment ref="B3"><text><t>[Threaded comment] Sure?</t></text></comment></comments>`,
    'xl/threads.xml': `<ThreadedComments><threadedComment ref="B3"><text>Sure?</text></threadedComment>
      <threadedComment ref="B3"><text>Yes</text></threadedComment></ThreadedComments>`,
    'xl/drawing.xml': `<xdr:wsDr>${anchored(0, '<xdr:sp><a:p><a:t>In thousands</a:t></a:p></xdr:sp>')}
      ${anchored(1, '<xdr:sp><xdr:cNvPr id="1025" hidden="1"/><a:t>Paid</a:t></xdr:sp>')}
      ${anchored(8, '<xdr:pic><xdr:cNvPr descr="Logo"/></xdr:pic>')}</xdr:wsDr>`,
    'xl/box.xml': '<formControlPr objectType="CheckBox" checked="Checked"/>',
  };
  const after = '<hyperlinks><hyperlink ref="A2" r:id="r0"/></hyperlinks><control shapeId="1025" r:id="r4"/>';
  const { text, value, notes } = view({ S: { rows: PRICES, after } }, { parts });
  expect(text.split('\n')).toEqual([
    '# S',
    'item | price',
    '[text box: In thousands]',
    'tea [link: https://example.com/tea] | 3 [comment: Per box]',
    '☒ Paid',
    'milk | 5 [comment: Sure?] [comment: Yes]',
    '[image: Logo]',
  ]);
  expect(value.S).toEqual(PRICE_ROWS);
  expect(notes).toEqual([expect.stringMatching(/^Comments .*2 cells/), expect.stringMatching(/^Text boxes/)]);
});

describe('what cannot be read costs nothing else', () => {
  const twoSheets = workbook({ First: PRICES, Second: PRICES });
  const FIRST = 'xl/worksheets/sheet1.xml';

  test('a chart on its own tab', () => {
    const parts = {
      'xl/worksheets/_rels/sheet1.xml.rels': relationships([['drawing', '../drawing.xml']]),
      'xl/drawing.xml': '<wsDr><graphicFrame><c:chart r:id="r0"/></graphicFrame></wsDr>',
      'xl/_rels/drawing.xml.rels': relationships([['chart', 'chart.xml']]),
      'xl/chart.xml':
        '<c:chart><c:title><a:t>Prices</a:t></c:title><c:plotArea><a:t>Axis</a:t></c:plotArea></c:chart>',
    };
    const { text, value, outline } = view({ Graph: { type: 'chartsheet' }, Data: PRICES }, { parts });
    expect(text).toMatch(/^# Graph\n\[chart: Prices\]\n\n# Data\n/);
    expect(value).toEqual({ Data: PRICE_ROWS });
    expect(outline).toEqual(['2 sheets', 'Graph (chart)', 'Data (2 rows)']);
  });

  test.each([undefined, '', 'not XML'])('a sheet that is %j', (xml) => {
    const { text, value, notes } = view({ First: PRICES, Second: PRICES }, { parts: { [FIRST]: xml } });
    expect(text).toMatch(/^# First\n\[the sheet is damaged and cannot be read\]\n\n# Second\n/);
    expect(value).toEqual({ First: null, Second: PRICE_ROWS });
    expect(notes).toEqual(['Sheet "First": the sheet is damaged and cannot be read.']);
  });

  test.each([
    ['cut off', (xml) => xml.slice(0, xml.indexOf('milk'))],
    ['missing an end tag', (xml) => xml.replace('milk</t>', 'milk')],
  ])('a sheet that is %s', (_, edit) => {
    const { text, value, notes } = parseXlsx(edited(twoSheets, FIRST, edit));
    expect(text).toContain('tea | 3\n[the sheet is damaged, and nothing after row 2 can be read]');
    expect(value).toEqual({ First: PRICE_ROWS.slice(0, 1), Second: PRICE_ROWS });
    expect(notes).toEqual([expect.stringContaining('nothing after row 2')]);
  });

  test.each([
    [{ 'xl/styles.xml': '<styleSheet>' }, 'number formats are damaged'],
    [
      { 'xl/worksheets/_rels/sheet1.xml.rels': relationships([['comments', 'gone.xml']]) },
      'comments or drawings',
    ],
  ])('the parts %j', (parts, note) => {
    expect(view({ S: PRICES }, { parts })).toMatchObject({
      value: { S: PRICE_ROWS },
      notes: [expect.stringContaining(note)],
    });
  });

  test('a workbook with no readable sheet is refused', () => {
    expect(() => view({ S: PRICES }, { parts: { [FIRST]: '' } })).toThrow('cut off or damaged');
  });
});

test('a sheet may have a namespace prefix, and no addresses', () => {
  const rewrite = (xml) => xml.replace(/ r="\w+"/g, '').replace(/<(\/?)/g, '<$1x:');
  expect(parseXlsx(edited(workbook({ S: PRICES }), 'xl/worksheets/sheet1.xml', rewrite)).value.S).toEqual(
    PRICE_ROWS,
  );
});

test('a binary workbook gets the cause', async () => {
  await expect(read(zipSync({ 'xl/workbook.bin': new Uint8Array(8) }))).rejects.toThrow('.xlsb');
});

test('a workbook that LibreOffice saved, with dates from 1904', async () => {
  const { text, value } = await read(fixture('formats.xlsx'));
  expect(value.Hours).toEqual([
    { team: 'North', zip: '02134', day: '2024-01-31', worked: '41:15:00', share: 0.125, pay: 1234.567 },
    { team: 'North', zip: '10001', day: '2024-02-29', worked: '07:30:00', share: null, pay: 80 },
  ]);
  expect(text.split('\n').slice(2)).toEqual([
    'North | 02134 | 2024-01-31 | 41:15 | 12.5% | 1,234.57 € [comment: Before tax]',
    '[hidden row] North | 10001 | 2024-02-29 | 7:30 | #DIV/0! | 80.00 €',
  ]);
});
