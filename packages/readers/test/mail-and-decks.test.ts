import { expect, test } from 'vitest';
import { deck, mail, paragraph, shape, table } from './archive-builder.js';
import { placeFile } from './conversation.js';
import { read } from './support.js';

const numbered = '<a:pPr><a:buAutoNum type="alphaLcParenR" startAt="2"/></a:pPr>';
const DECK = deck([
  {
    shapes:
      table([
        ['Region', 'Sales'],
        ['North', '007'],
      ]) + shape(paragraph('Results'), { type: 'title' }),
    notes: 'Mention the pier',
  },
  {
    attributes: 'show="0"',
    shapes:
      shape(paragraph('Buy', numbered) + paragraph('Sell', numbered)) +
      shape(paragraph('Draft'), { attributes: 'hidden="1"' }) +
      shape(
        '<a:p><a:r><a:rPr strike="sngStrike"/><a:t>99</a:t></a:r><a:r><a:t> 10</a:t></a:r><a:r><a:rPr baseline="30000"/><a:t>3</a:t></a:r></a:p>',
      ) +
      '<p:pic><p:nvPicPr><p:cNvPr/></p:nvPicPr></p:pic>',
  },
]);

test('a deck has its slides in the order shown, and marks what is hidden, struck or not read', async () => {
  expect((await read(DECK)).text.split('\n')).toEqual([
    '--- slide 1 ---',
    '# Results',
    'Region | Sales',
    'North | 007',
    '[speaker notes] Mention the pier',
    '--- slide 2 [hidden] ---',
    'b) Buy',
    'c) Sell',
    '[hidden: Draft]',
    '~~99~~ 10^3',
    '[image, not read]',
  ]);
});

test('one query answers from a deck that is attached to a mail, and the deck passes on as it is', async () => {
  const { query, pass, preview } = await placeFile(mail('See the deck.', { 'q3.pptx': DECK }));
  expect(preview).toContain('q3.pptx');
  const code = `const [first] = FILE.attachments['q3.pptx']; [FILE.to[1], first.tables[0][1][1], first.notes].join()`;
  expect(await query(code)).toContain('B <b@example.com>,007,Mention the pier');
  expect(await pass('file', '/attachments/q3.pptx')).toBe(DECK.toString('base64'));
});

test('a mail in windows-1252 keeps its euro signs and quotes, and its HTML is read as a page', async () => {
  const body = Buffer.from('<p>\x93Pay\x94 5 \x80<span hidden>0</span>', 'latin1');
  const { value } = await read(mail(body, {}, 'text/html; charset=windows-1252'));
  expect(value).toMatchObject({ subject: '5 €', text: expect.stringMatching(/^“Pay” 5 € ?\[hidden: 0\]/) });
});

test('a mail that is cut off says so', async () => {
  expect(
    (
      await read(
        mail('Hello', { a: 'x'.repeat(99) })
          .toString()
          .slice(0, -40),
      )
    ).notes[0],
  ).toContain('cut off');
});

test("a tool's summary of a mail stays text", async () => {
  expect(await read('From: a@example.com\nTo: b@example.com\nSubject: Lunch\n\nAt noon?\n')).toBeUndefined();
});

test.each([
  ['text/csv; charset=windows-1252', 'latin1'],
  ['application/octet-stream; charset=utf-16le', 'utf16le'],
  ['text/csv; charset=us-ascii', 'utf8'],
])('an attachment of type %s keeps its letters', async (type, encoding) => {
  const source = mail('Hello', { 'a.csv': Buffer.from('name,n\nMüller,5\n', encoding) });
  const { pass } = await placeFile(Buffer.from(String(source).replace('application/octet-stream', type)));
  expect(await pass('rows', '/attachments/a.csv')).toEqual([{ name: 'Müller', n: 5 }]);
});
