import { expect, test } from 'vitest';
import { parsePdf } from '../src/parsers/pdf.js';
import { read } from './support.js';

const cidFont = (encoding, ordering) =>
  `<</Type/Font/Subtype/Type0/BaseFont/Own/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/Own
   /CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/Own/Flags 4>>>>]>>`;
const FONTS = `/F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> /Ticks <</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>
  /Zh ${cidFont('UniGB-UCS2-H', 'GB1')} /Ja ${cidFont('90ms-RKSJ-H', 'Japan1')} /Ko ${cidFont('UniKS-UCS2-H', 'Korea1')}
  /Glyphs ${cidFont('Identity-H', 'Identity')}`;

/** A PDF with a page for each content stream. The annotations are on the first. */
function pdf(contents, annotations = []) {
  const objects = [
    '',
    '',
    '<</Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/Length 1>>\nstream\nx\nendstream',
    '<</Type/OCG/Name(Off)>>',
  ];
  const add = (object) => `${objects.push(object)} 0 R`;
  const refs = annotations.map((each) => add(`<</Type/Annot ${each}>>`)).join(' ');
  const pages = contents.map((content, index) =>
    add(`<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Annots[${index === 0 ? refs : ''}]
      /Resources<</Font<<${FONTS}>>/XObject<</Im 3 0 R>>/Properties<</Off 4 0 R>>>>
      /Contents ${add(`<</Length ${content.length}>>\nstream\n${content}\nendstream`)}>>`),
  );
  objects[0] = '<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[4 0 R]/D<</OFF[4 0 R]>>>>>>';
  objects[1] = `<</Type/Pages/Kids[${pages.join(' ')}]/Count ${pages.length}>>`;
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer <</Root 1 0 R>>\n%%EOF`, 'latin1');
}
const text = (operators, y = 700) => `BT /F 12 Tf 50 ${y} Td ${operators} ET\n`;
const lines = async (...file) => (await parsePdf(pdf(...file))).text.split('\n').slice(1);
const SCAN = 'q 600 0 0 800 0 0 cm /Im Do Q\n';

test.each([
  ['a superscript', text('(9) Tj /F 7 Tf 4 Ts (50) Tj /F 12 Tf 0 Ts ( each) Tj'), '9^50 each'],
  ['a superscript of the same size', text('(9) Tj 4 Ts (50) Tj'), '9^50'],
  ['a note sign before a number', text('/F 7 Tf 4 Ts (1) Tj /F 12 Tf 0 Ts (50 ships) Tj'), '^(1)50 ships'],
  ['a subscript', text('(101) Tj /F 7 Tf -2 Ts (2) Tj'), '101_2'],
  ['cells painted from right to left', text('100 0 Td (9) Tj -100 0 Td (50) Tj'), '9 50'],
  ['invisible text', text('(9) Tj 3 Tr (50) Tj'), '9[hidden: 50]'],
  ['white text on white', text('(9) Tj 1 g (50 more) Tj'), '9[hidden: 50 more]'],
  ['white text on a colour', `40 690 99 30 re f ${text('1 g (Total) Tj')}`, 'Total'],
  ['a layer that is off', text('(9) Tj /OC /Off BDC (50) Tj EMC'), '9[hidden: 50]'],
  [
    'struck and underlined text',
    `${text('(99 79) Tj')} 50 704 m 63 704 l S 66 698 m 80 698 l S`,
    '~~99~~ 79',
  ],
  ['a struck number before its replacement', `${text('(30) Tj (90) Tj')} 50 704 m 63 704 l S`, '~~30~~90'],
  ['a tick', text('/Ticks 12 Tf (4) Tj'), '✔'],
  [
    'a font without characters',
    text('(Due: ) Tj /Glyphs 12 Tf <002b0003001400150003002c> Tj'),
    'Due: [text in an undecodable font, not read]',
  ],
  [
    'a font whose codes may be no characters',
    text('/Glyphs 12 Tf <002b0048004f> Tj'),
    '[may be garbled: +HO]',
  ],
])('%s', async (_, content, line) => {
  expect(await lines([content])).toEqual([line]);
});

test('Chinese, Japanese and Korean are read with the character maps of the built package', async () => {
  const content = text(
    '/Zh 12 Tf <4e2d6587> Tj 0 -20 Td /Ja 12 Tf <93fa967b> Tj 0 -20 Td /Ko 12 Tf <d55cad6d> Tj',
  );
  expect((await read(pdf([content]))).text).toBe('--- page 1 ---\n中文\n日本\n한국');
});

test('a filled form has each value beside its label', async () => {
  const content = text(
    '(Name: __________ Age: ____) Tj 20 -30 Td (Insured) Tj 100 0 Td (Retired) Tj -120 -30 Td (Plan) Tj',
  );
  const widget = (rect, entries) => `/Subtype/Widget/Rect[${rect}]${entries}`;
  const box = (value) => `/FT/Btn/V/${value}/AS/${value}/AP<</N<</Yes 3 0 R/Off 3 0 R>>>>`;
  const fields = [
    widget('88 696 152 712', '/FT/Tx/T(f1)/TU(Full name)/V(Ada)'),
    widget('185 696 230 712', '/FT/Tx/T(age)'),
    widget('52 668 64 680', `/T(a)${box('Yes')}`),
    widget('152 668 164 680', `/T(b)${box('Off')}`),
    widget('90 636 150 652', '/FT/Ch/Ff 131072/T(plan)/V(2)/Opt[[(1)(Basic)][(2)(Full)]]'),
    widget('50 500 150 520', '/FT/Tx/T(score)/V(7)/F 2'),
  ];
  expect(await lines([content], fields)).toEqual([
    expect.stringMatching(/^Name: .*\[field Full name: Ada\].* Age: .*\[field age, empty\]/),
    '[field a: ☒] Insured [field b: ☐] Retired',
    'Plan [field plan: Full]',
    '[hidden: [field score: 7]]',
  ]);
});

test('what readers added stands beside the text that it is about', async () => {
  const annotations = [
    '/Subtype/StrikeOut/Rect[48 696 66 712]/QuadPoints[48 712 66 712 48 696 66 696]/T(Legal)/Contents(Make it 90)',
    '/Subtype/Link/Rect[48 666 90 682]/A<</S/URI/URI(https://example.com/terms)>>',
    '/Subtype/FreeText/Rect[50 600 200 620]/Contents(Void)/DA(/F 12 Tf)',
    '/Subtype/Ink/Rect[50 500 200 520]/InkList[[50 500 200 520]]',
  ];
  expect(await lines([text('(30 days) Tj 0 -30 Td (Terms) Tj')], annotations)).toEqual([
    '30 [struck out "30" by Legal: Make it 90] days',
    'Terms <https://example.com/terms>',
    '[added text: Void]',
    '[handwriting, not read]',
  ]);
});

test('scans and pictures are marked where they stand', async () => {
  const view = await parsePdf(
    pdf([
      `${text('(Above) Tj')} q 200 0 0 100 50 550 cm /Im Do Q ${text('(Below) Tj', 500)}`,
      SCAN,
      SCAN + text('(Exhibit 3) Tj'),
      SCAN + text('3 Tr (Invoice) Tj'),
      '',
    ]),
  );
  expect(view.text.split(/\n?--- page \d ---\n/).slice(1)).toEqual([
    'Above\n[image, not read]\nBelow',
    '[scanned page, not read]',
    '[image or scan that fills the page, not read]\nExhibit 3',
    '[scanned page, with text from OCR that may have errors]\nInvoice',
    '',
  ]);
  expect(view.notes).toEqual([
    expect.stringContaining('2 pages (2, 5)'),
    expect.stringContaining('1 page (4) is from OCR'),
  ]);
});

test('a table with an empty cell keeps its columns', async () => {
  const row = (y, ...cells) => text(cells.map((cell) => `(${cell}) Tj 100 0 Td`).join(' '), y);
  const table =
    row(700, 'Date', 'Debit', 'Credit') + row(680, '1 May', '40', '') + row(660, '2 May', '', '75');
  expect(await lines([table + row(600, 'Thanks')])).toEqual([
    'Date | Debit | Credit',
    '1 May | 40 | ',
    '2 May |  | 75',
    'Thanks',
  ]);
});

test('buttons that share a name, and a box with no appearance, show which is on', async () => {
  const widget = (y, entries) => `/Subtype/Widget/FT/Btn/Rect[50 ${y} 62 ${y + 12}]${entries}`;
  const radio = (own) => `/Ff 32768/T(pay)/V/Card/AP<</N<</${own} 3 0 R>>>>`;
  const fields = [widget(600, radio('Cash')), widget(580, radio('Card')), widget(560, '/T(gift)/V/Yes')];
  expect(await lines([''], fields)).toEqual([
    '[field pay, Cash: ☐]',
    '[field pay, Card: ☒]',
    '[field gift: ☒]',
  ]);
});
