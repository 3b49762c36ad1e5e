import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseDocx } from '../src/parsers/docx.js';

const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A Word file. `parts` maps a part's name, which is also its relationship's id, to its content. */
function docx(body, parts = {}) {
  const root = (name, content) => strToU8(`<w:${name} xmlns:w="w">${content}</w:${name}>`);
  const relationships = Object.keys(parts).map(
    (name) => `<Relationship Id="${name}" Type="${RELATIONSHIP}/${name}" Target="${name}.xml"/>`,
  );
  return zipSync({
    'word/document.xml': root('document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': strToU8(`<Relationships>${relationships.join('')}</Relationships>`),
    ...Object.fromEntries(
      Object.entries(parts).map(([name, content]) => [`word/${name}.xml`, root(name, content)]),
    ),
  });
}
const lines = (body, parts) => parseDocx(docx(body, parts)).text.split('\n');
const val = (name, value) => `<w:${name} w:val="${value}"/>`;
const r = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const fieldChar = (type, content = '') =>
  `<w:r><w:fldChar w:fldCharType="${type}">${content}</w:fldChar></w:r>`;
const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const form = (data) => fieldChar('begin', `<w:ffData>${data}</w:ffData>`) + fieldChar('end');
const m = (name, ...content) => `<m:${name}>${content.join('')}</m:${name}>`;
const mt = (name, text) => m(name, m('r', m('t', text)));
const RAISED = val('vertAlign', 'superscript');

describe('a clause has the number that Word shows', () => {
  const level = (depth, format, text, more = val('start', 1)) =>
    `<w:lvl w:ilvl="${depth}">${more}${val('numFmt', format)}${val('lvlText', text)}</w:lvl>`;
  const definition = (id, content) => `<w:abstractNum w:abstractNumId="${id}">${content}</w:abstractNum>`;
  const num = (id, of, more = '') => `<w:num w:numId="${id}">${val('abstractNumId', of)}${more}</w:num>`;
  const numbered = (id, depth) => `<w:numPr>${val('ilvl', depth)}${val('numId', id)}</w:numPr>`;
  const item = (text, id, depth = 0, more = '') => p(r(text), numbered(id, depth) + more);
  const parts = {
    numbering: [
      definition(
        1,
        level(0, 'decimal', '%1.', val('start', 7)) +
          level(1, 'decimal', '%1.%2') +
          level(2, 'lowerLetter', '(%3)'),
      ),
      definition(
        2,
        level(0, 'upperRoman', 'Article %1') +
          level(1, 'decimalZero', '%1.%2', `${val('start', 1)}<w:isLgl/>${val('pStyle', 'Section')}`),
      ),
      definition(3, level(0, 'chineseCounting', '第%1条', val('start', 21)) + level(1, 'hebrew1', '%2.')),
      definition(
        4,
        level(0, 'bullet', '\uf0fc', '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>') +
          level(1, 'bullet', 'o'),
      ),
      ...[1, 2, 3, 4].map((id) => num(id, id)),
      num(5, 1, `<w:lvlOverride w:ilvl="0">${val('startOverride', 1)}</w:lvlOverride>`),
      num(6, 1),
    ].join(''),
    styles: `<w:style w:styleId="H">${val('name', 'heading 1')}<w:pPr>${numbered(2, 0)}</w:pPr></w:style>
      <w:style w:styleId="Section"><w:pPr><w:numPr>${val('numId', 2)}</w:numPr></w:pPr></w:style>`,
  };

  test.each([
    [
      'across levels and the paragraphs between',
      [
        item('a', 1),
        item('b', 1, 1),
        p(r('c')),
        item('d', 1, 1),
        item('e', 1, 2),
        item('f', 1),
        item('g', 1, 1),
      ],
      ['7. a', '  7.1 b', 'c', '  7.2 d', '    (a) e', '8. f', '  8.1 g'],
    ],
    [
      'continued or restarted',
      [item('a', 1), item('b', 6), item('c', 5), item('d', 5)],
      ['7. a', '8. b', '1. c', '2. d'],
    ],
    [
      'by its style',
      [
        p(r('a'), val('pStyle', 'H')),
        p(r('b'), val('pStyle', 'H')),
        p(r('c'), val('pStyle', 'Section')),
        item('d', 0, 0, val('pStyle', 'H')),
      ],
      ['# Article I a', '# Article II b', '  2.01 c', '# d'],
    ],
    ['in other numerals', [item('a', 3), item('b', 3, 1)], ['第二十一条 a', '  [1 as hebrew1]. b']],
    ['or its tick', [item('a', 4), item('b', 4, 1)], ['✓ a', '  - b']],
    [
      'after a clause that is to be deleted',
      [p(`<w:del>${r('a')}</w:del>`, `${numbered(1, 0)}<w:rPr><w:del/></w:rPr>`), item('b', 1)],
      ['[pending deletion: 7.] [pending deletion: a]', '7. b'],
    ],
  ])('%s', (_, body, expected) => {
    expect(lines(body.join(''), parts)).toEqual(expected);
  });
});

test.each([
  ['a superscript', r('9') + r('50', RAISED) + r(' and 10') + r('2', RAISED) + r('5'), '9^50 and 10^(2)5'],
  ['raised text', r('9') + r('50', val('position', 8)), '9^50'],
  [
    'a subscript',
    r('CO') + r('2', val('vertAlign', 'subscript')) + r(', 101') + r('2', val('vertAlign', 'subscript')),
    'CO2, 101_2',
  ],
  [
    'hidden text',
    r('9') + r('5', '<w:vanish/>') + r('0', '<w:vanish/>') + r('!', val('vanish', 0)),
    '9[hidden: 50]!',
  ],
  ['text that its style hides', r('9') + r('50', val('rStyle', 'Child')), '9[hidden: 50]'],
  ['white text', r('9') + r('50', val('color', 'FFFFFF')), '9[white text: 50]'],
  ['struck text', r('99', '<w:dstrike/>') + r('79'), '~~99~~79'],
  [
    'symbols',
    `<w:r><w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Own" w:char="F021"/></w:r>`,
    '🗹[symbol, not read]',
  ],
  ['a symbol font', r('5 ') + r('m', '<w:rFonts w:ascii="Symbol"/>') + r('g'), '5 μg'],
  [
    'check boxes',
    form('<w:checkBox><w:checked/></w:checkBox>') +
      form(`<w:checkBox>${val('default', 1)}${val('checked', 0)}</w:checkBox>`),
    '☒☐',
  ],
  [
    'a drop-down',
    form(`<w:ddList>${val('result', 1)}${val('listEntry', 'No')}${val('listEntry', 'Yes')}</w:ddList>`),
    '[field: Yes]',
  ],
  [
    'a placeholder',
    `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${r('0.00')}</w:sdtContent></w:sdt>`,
    '[placeholder: 0.00]',
  ],
  [
    'a field within a field',
    [
      fieldChar('begin'),
      code('IF '),
      fieldChar('begin'),
      code('REF a'),
      fieldChar('separate'),
      r('1'),
      fieldChar('end'),
      fieldChar('separate'),
      r('2'),
      fieldChar('end'),
    ].join(''),
    '2',
  ],
  [
    'an equation',
    m(
      'oMath',
      m('r', m('t', '3')),
      m('f', mt('num', 'a+1'), mt('den', '2')),
      m('rad', m('e', m('sSup', mt('e', '9'), mt('sup', '50')))),
    ),
    '[equation: 3 (a+1)/2 √(9^50)]',
  ],
  [
    'an old equation',
    '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>',
    '[equation, not read]',
  ],
  [
    'a chart and pictures',
    ['<c:chart/>', '<wp:docPr descr="Pier"/><a:blip/>', '<a:blip/>']
      .map((each) => `<w:r><w:drawing>${each}</w:drawing></w:r>`)
      .join(''),
    '[chart, not read] [image: Pier] [image, not read]',
  ],
])('%s', (_, content, line) => {
  const styles = `<w:style w:styleId="Hide"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Child">${val('basedOn', 'Hide')}</w:style>`;
  expect(lines(p(content), { styles })).toEqual([line]);
});

test('a tracked change is pending, and has a note', () => {
  const { text, notes } = parseDocx(
    docx(
      p(
        `${r('Pay in ')}<w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>${r('90')}</w:ins>${r(' days')}`,
      ),
    ),
  );
  expect(text).toBe('Pay in [pending deletion: 30][pending insertion: 90] days');
  expect(notes).toEqual([expect.stringContaining('tracked changes')]);
});

test('each cell keeps its column, and a row may be pending', () => {
  const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${p(r(text))}</w:tc>`;
  const row = (properties, ...cells) => `<w:tr><w:trPr>${properties}</w:trPr>${cells.join('')}</w:tr>`;
  const rows = [
    row('', cell('a', val('vMerge', 'restart')), cell('b')),
    row('', cell('', '<w:vMerge/>'), cell('c')),
    row(`${val('gridBefore', 1)}<w:del/>`, cell('d')),
  ];
  expect(lines(`<w:tbl>${rows.join('')}</w:tbl>`)).toEqual(['a | b', 'a | c', ' | [pending deletion: d]']);
});

test('text boxes, notes, comments, headers and footers are there once, each with its label', () => {
  const box = `<w:txbxContent>${p(r('Boxed'))}</w:txbxContent>`;
  const body = p(
    `${r('Fee 9')}<w:r><w:rPr>${RAISED}</w:rPr><w:footnoteReference w:id="5"/></w:r><w:r><mc:AlternateContent>
      <mc:Choice Requires="wps"><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback>
      </mc:AlternateContent></w:r>${r(' a day')}<w:r><w:commentReference w:id="0"/><w:endnoteReference w:id="1"/></w:r>`,
  );
  const section = `<w:sectPr><w:headerReference r:id="header"/><w:footerReference w:type="first" r:id="footer"/></w:sectPr>`;
  expect(
    lines(body + section, {
      footnotes: `<w:footnote w:id="5">${p(r('Before tax'))}</w:footnote>`,
      endnotes: `<w:endnote w:id="1">${p(r('Or part of one'))}</w:endnote>`,
      comments: `<w:comment w:id="0" w:author="Legal">${p(r('Too low'))}</w:comment>`,
      header: p('<w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>'),
      footer: `<w:tbl><w:tr><w:tc><w:p/></w:tc><w:tc>${p(r('Unused'))}</w:tc></w:tr></w:tbl>`,
    }),
  ).toEqual([
    'Fee 9[footnote 1] a day[comment 1][endnote i]',
    '[text box] Boxed',
    '[footnote 1] Before tax',
    '[comment 1 by Legal] Too low',
    '[endnote i] Or part of one',
    '[header] [drawn text: DRAFT]',
    ' | [first-page footer] [hidden: Unused]',
  ]);
});

test('XML that is broken is refused, not read in part', () => {
  expect(() => lines(`${p(r('a'))}<w:p>`)).toThrow('damaged');
});
