/** The packages that start a file of their own cannot be bundled, and must say so. */
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'rolldown';
import { expect, onTestFinished, test } from 'vitest';

const built = (name, file = 'index.js') => join(import.meta.dirname, '../../../packages', name, 'dist', file);

const QUERY = `
  import { quickjsRunner } from ${JSON.stringify(built('runner-quickjs'))};
  const session = await quickjsRunner().start({});
  await session.execute({ code: '1' });`;
const SQL = `
  import { duckdbRunner } from ${JSON.stringify(built('runner-duckdb'))};
  await duckdbRunner().describe({ name: 'data', mediaType: 'text/csv', data: 'a' });`;
const READ = `
  import { documentReaders } from ${JSON.stringify(built('readers'))};
  const pdf = { mediaType: 'application/pdf', bytes: Buffer.from('%PDF-1.4'), signal: new AbortController().signal };
  for (const reader of documentReaders()) await reader.read(pdf);`;

async function bundle(program) {
  const folder = mkdtempSync(join(tmpdir(), 'af-bundled-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [input, file] = [join(folder, 'main.js'), join(folder, 'out/server/main.js')];
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(input, program);
  await build({ input, platform: 'node', output: { file, codeSplitting: false } });
  return { folder, run: () => promisify(execFile)(process.execPath, [file]) };
}

test.each([
  ['@af/runner-quickjs', QUERY],
  ['@af/runner-duckdb', SQL],
  ['@af/readers', READ],
])('a bundled %s names the fix', async (name, program) => {
  const { run } = await bundle(program);
  await expect(run()).rejects.toThrow(new RegExp(`^Error: .* keep ${name} out of the bundle`, 'm'));
});

test('so do the readers when their child is copied without its imports, as Turbopack does', async () => {
  const { folder, run } = await bundle(READ);
  mkdirSync(join(folder, 'dist/process'), { recursive: true });
  copyFileSync(built('readers', 'process/child.js'), join(folder, 'dist/process/child.js'));
  await expect(run()).rejects.toThrow(/^Error: .* keep @af\/readers out of the bundle/m);
});
