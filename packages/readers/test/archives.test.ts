import { gzipSync } from 'node:zlib';
import { viewPayload } from '@af/agent/claim-check';
import { expect, test } from 'vitest';
import { documentReaders } from '../src/index.js';
import { tar, zip } from './archive-builder.js';
import { placeFile } from './conversation.js';
import { fixture, read } from './support.js';

const CSV = 'id,amount\n1,5\n2,7\n';
const view = (data) =>
  viewPayload({ data, mediaType: 'application/octet-stream' }, { readers: documentReaders() });
const suite = (cases) => `<?xml version="1.0"?>\n<testsuite name="s">${cases}</testsuite>`;

test('one query finds the failures in a zip of JUnit reports, whether a report has one case or many', async () => {
  const { query, preview } = await placeFile(
    zip({
      'reports/a.xml': suite('<testcase name="007"><failure message="no"/></testcase>'),
      'reports/b.xml': suite(
        '<testcase name="ok"/><testcase name="late"><failure message="slow"/></testcase>',
      ),
    }),
  );
  expect(preview).toContain('2 files: reports/a.xml, reports/b.xml');
  expect(preview).toContain('always lists');
  const code = `Object.values(FILE).flatMap((f) => f.testsuite.testcase).filter((c) => c.failure).map((c) => c['@name']).join()`;
  expect(await query(code)).toContain('007,late');
});

test('a gzipped log is its text, and a gzipped table its rows', async () => {
  const log = await placeFile(gzipSync('12:00 INFO up\n12:01 ERROR disk full\n'.repeat(50)));
  expect(await log.query(`FILE.split('\\n').filter((line) => line.includes('ERROR')).length`)).toMatch(
    /^50\b/,
  );
  expect(await log.read({ search: 'disk full' })).toContain('12:01');
  expect((await view(gzipSync(CSV))).value()).toEqual([
    { id: 1, amount: 5 },
    { id: 2, amount: 7 },
  ]);
});

test('a .tar.gz gives each file by its whole name, and counts once against the limit', async () => {
  const long = `${'deep/'.repeat(30)}b.ts`;
  const bytes = tar([
    ['./d/', '', '5'],
    ['./d/a.csv', CSV],
    ['x', `99 path=${long}\n`, 'x'],
    ['cut', 'let b;\n'.repeat(9000)],
    ['l', '', '2'],
  ]);
  const { query } = await placeFile(gzipSync(bytes), { maxViewBytes: 100_000 });
  expect(
    await query(`[FILE['d/a.csv'][1].amount, FILE['${long}'].length, Object.keys(FILE).length].join()`),
  ).toMatch(/^7,63000,3\n.*l: Not read. It is a link/s);
});

test('a member passes to a tool as its own text, bytes or value', async () => {
  const { pass, read } = await placeFile(
    zip({ 'd/a.csv': CSV, 'r.docx': fixture('report.docx'), 'in.zip': zip({ 'c.yaml': 'a: 1 # one\n' }) }),
  );
  expect(await pass('text', '/d~1a.csv')).toBe(CSV);
  expect(await pass('text', '/d/a.csv/1/amount')).toBe('7');
  expect(await pass('rows', '/d/a.csv')).toHaveLength(2);
  expect(await pass('text', '/in.zip/c.yaml')).toBe('a: 1 # one\n');
  expect(await pass('file', '/r.docx')).toBe(fixture('report.docx').toString('base64'));
  expect(await pass('text', '/r.docx#base64')).toBe(fixture('report.docx').toString('base64'));
  expect(await pass('text', '/r.docx')).toMatch(/not plain text.*#base64.*#text/);
  expect(await read({ path: '/in.zip/c.yaml', raw: true })).toContain('# one');
});

test('past the limit a member is listed, and a selector loads it', async () => {
  const rows = `id,amount\n${'1,5\n'.repeat(15_000)}`;
  const { preview, query, read, pass } = await placeFile(
    zip({ 'a.txt': 'x'.repeat(60_000), 'b.csv': rows, 'c.txt': 'small' }),
    { maxViewBytes: 100_000 },
  );
  expect(preview).toMatch(/b\.csv: Not read\. .*maxViewBytes.*selector/);
  expect(await query(`FILE['c.txt']`)).toMatch(/^small.*b\.csv: Not read/s);
  expect(await pass('text', '/b.csv')).toBe(rows);
  expect(await read({ path: '/b.csv', raw: true, line: -1 })).toContain('1,5');
});

test('archives are read three deep, and a selector goes further', async () => {
  const nested = [1, 2, 3, 4].reduce((inner) => zip({ z: inner }), 'core');
  expect((await view(nested)).value().z.z.z.z).toMatch(/Not read.*3 archives deep/);
  expect(await (await placeFile(nested)).query(`await load('FILE#/z/z/z/z')`)).toBe('core');
  const wrapped = Array.from({ length: 20 }).reduce((inner) => gzipSync(inner), 'core');
  expect((await view(wrapped)).problem).toContain('3 archives deep');
});

test('what expands hugely gets a ticket and a sentence, even if it lies about its size', async () => {
  const zeros = Buffer.alloc(3e6);
  const honest = zip({ big: zeros });
  const lying = Buffer.from(honest);
  lying.writeUInt32LE(10, lying.lastIndexOf('PK\x01\x02') + 24);
  const previewOf = async (bytes) => (await placeFile(bytes, { maxViewBytes: 1e6 })).preview;
  expect(await previewOf(honest)).toContain('would pass maxViewBytes');
  expect(await previewOf(gzipSync(zeros))).toMatch(/would pass maxViewBytes.*Pass its ref to a tool/);
  expect(await previewOf(lying)).toContain('damaged');
  expect(await (await placeFile(honest, { maxViewBytes: 1e6 })).pass('file', '/big')).toContain('even alone');
});

test('a search says that a file of the archive was not read', async () => {
  const { read } = await placeFile(zip({ a: 'hay', b: 'needle '.repeat(9000) }), { maxViewBytes: 10_000 });
  expect(await read({ search: 'needle' })).toMatch(/^0 matches.*\nNote: b: Not read/);
  expect(await read({ ref: '', search: 'needle' })).toMatch(/Some files in art_\w+ are not read/);
});

test('the limit is for all levels together', async () => {
  const inner = zip({ a: 'x'.repeat(40_000), b: 'x'.repeat(40_000) });
  const { query } = await placeFile(zip({ 1: inner, 2: inner, 3: inner }), { maxViewBytes: 100_000 });
  expect(
    await query(`Object.values(FILE).flatMap(Object.values).filter((text) => text[0] === 'x').length`),
  ).toMatch(/^2\b/);
});

test('archives that multiply their files are cut short, and a selector still loads one', async () => {
  const inner = zip(Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [index, ''])));
  const { preview, pass } = await placeFile(zip({ inner }));
  expect(preview).toMatch(/inner: Not read.*over 2000 files/);
  expect(await pass('file', '/inner')).toBe(inner.toString('base64'));
});

test('odd names are only names, and no file hides another', async () => {
  const { value, notes } = await view(
    tar([
      ['../../a', 'one'],
      ['__proto__', 'two'],
      ['b', 'old'],
      ['b', 'new'],
      ['._b', '\0'],
    ]),
  );
  expect(Object.entries(value())).toEqual([
    ['../../a', 'one'],
    ['__proto__', 'two'],
    ['b', 'old'],
    ['b (2)', 'new'],
  ]);
  expect(notes).toEqual([expect.stringContaining('../../a: The name leads out')]);
});

test('damage is named, and costs no other member', async () => {
  const bytes = zip({ a: 'first', b: 'second', c: 'third' }, { level: 0 });
  bytes.write('F', bytes.indexOf('first'));
  bytes[bytes.lastIndexOf('PK\x01\x02') + 8] |= 1;
  expect((await view(bytes)).value()).toEqual({
    a: expect.stringContaining('checksum'),
    b: 'second',
    c: expect.stringContaining('encrypted'),
  });
  expect((await view(bytes.subarray(0, 60))).problem).toContain('cut off');
  expect((await view(gzipSync(CSV).subarray(0, 20))).problem).toContain('cut off');
  expect(
    (
      await view(
        tar([
          ['a', 'one'],
          ['b', 'two'],
        ]).subarray(0, 1024),
      )
    ).notes[0],
  ).toContain('cut off');
});

test('an Office or OpenDocument file is not taken for a zip', async () => {
  expect((await read(fixture('orders.xlsx'), 'application/zip')).format).toBe('Excel workbook');
  expect(
    await read(zip({ mimetype: 'application/vnd.oasis.opendocument.text', 'content.xml': '<a/>' })),
  ).toBeUndefined();
});
