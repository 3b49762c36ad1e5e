import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { constants, deflateRawSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { documentReaders } from '../src/index.js';
import { fixture, read } from './support.js';

const limited = (options) => ({ readers: documentReaders(options) });

test('a small zip that expands hugely is refused before it is expanded', async () => {
  const bomb = zipSync({ ...unzipSync(fixture('report.docx')), 'word/document.xml': new Uint8Array(30e6) });
  await expect(read(bomb, undefined, limited({ maxMemoryBytes: 100e6 }))).rejects.toThrow('expands to 30 MB');
});

test('the memory limit counts buffers, as when a small PDF expands hugely', async () => {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([Buffer.of(0x78, 0x9c), ...Array(2000).fill(megabyte), deflateRawSync('')]);
  const bomb = Buffer.concat([
    Buffer.from(`%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>> endobj
4 0 obj <</Filter/FlateDecode/Length ${stream.length}>> stream\n`),
    stream,
    Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF'),
  ]);
  await expect(read(bomb, undefined, limited({ maxMemoryBytes: 200e6 }))).rejects.toThrow('200 MB of memory');
});

test('a zip with a workbook in it is not taken for a workbook', async () => {
  expect((await read(zipSync({ 'orders.xlsx': fixture('orders.xlsx') }, { level: 0 }))).format).toBe('zip');
});

test('the time limit names its option', async () => {
  await expect(read(fixture('report.pdf'), undefined, limited({ timeoutMs: 1 }))).rejects.toThrow(
    'timeoutMs',
  );
});

test('documents take turns, and an abort ends a wait or a parse and frees its turn', async () => {
  const [pdf] = documentReaders({ maxConcurrent: 1 });
  const stops = [new AbortController(), new AbortController(), new AbortController()];
  const [parsing, waiting, last] = stops.map(({ signal }) =>
    pdf.read({ mediaType: 'application/pdf', bytes: fixture('report.pdf'), signal }),
  );
  stops[1].abort(new Error('left the queue'));
  await expect(waiting).rejects.toThrow('left the queue');
  await expect
    .poll(() => process.getActiveResourcesInfo().filter((kind) => kind === 'ProcessWrap'))
    .toHaveLength(1);
  stops[0].abort(new Error('stopped'));
  await expect(parsing).rejects.toThrow('stopped');
  expect((await last).text).toContain('Harbour report');
});

test('a limit that is no positive number, or too long for a timer, is refused', () => {
  expect(() => documentReaders({ timeoutMs: 2 ** 31 })).toThrow('timeoutMs');
  expect(() => documentReaders({ maxConcurrent: 0 })).toThrow('maxConcurrent');
});

test('a program that reads a damaged PDF prints nothing, and ends by itself', async () => {
  const program = `
    import { documentReaders } from '@af/readers';
    const input = { mediaType: 'application/pdf', bytes: Buffer.from('%PDF-1.4 x'), signal: new AbortController().signal };
    await documentReaders()[0].read(input).catch(() => console.log('refused'));`;
  const output = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], {
    cwd: new URL('..', import.meta.url),
  });
  expect(output).toEqual({ stdout: 'refused\n', stderr: '' });
});
