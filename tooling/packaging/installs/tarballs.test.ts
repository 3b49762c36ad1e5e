import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { contractCases } from '@af/contract-tests';
import { findChromium } from '@af/test-support/chromium';
import { findNode24 } from '@af/test-support/node-24';
import { describeUnless } from '@af/test-support/required';
import { chromium } from 'playwright-core';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';
import { blocksIn, textOf } from '../test/markdown.js';
import {
  ANSWER,
  EXAMPLE,
  FOUND_IN_FILES,
  project,
  readFilesThroughProxy,
  run,
  tarballsIn,
  versionOf,
} from './project.js';

const packed = mkdtempSync(join(tmpdir(), 'af-packed-'));
const names = publishedFolders().map((folder) => manifestOf(folder).name.replace('@af/', ''));
const tarballs = (...wanted) => tarballsIn(packed, wanted);
const bin = (name) => join(import.meta.dirname, '../node_modules/.bin', name);

beforeAll(() => run(ROOT, ['npm', 'run', 'tarballs', '--', packed]));
afterAll(() => rmSync(packed, { recursive: true }));

test.each(names)('%s passes publint and attw, and has its README and licence', async (name) => {
  const [tarball] = tarballs(name);
  await run(packed, [bin('publint'), 'run', tarball, '--strict']);
  await run(packed, [
    bin('attw'),
    tarball,
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--exclude-entrypoints',
    'styles.css',
  ]);
  expect((await run(packed, ['tar', '-tf', tarball])).split('\n')).toEqual(
    expect.arrayContaining(['package/README.md', 'package/LICENSE']),
  );
});

test('the agent brings no PDF library, WebAssembly or database client, and with an adapter runs a program', async () => {
  const user = project();
  await user.install(...tarballs('artifacts-core', 'agent'));
  expect(user.installed()).toEqual([
    '@af/agent',
    '@af/artifacts-core',
    '@cfworker/json-schema',
    '@standard-schema/spec',
    'lru-cache',
    'magic-bytes.js',
    'mrmime',
    'p-limit',
    're2js',
    'stemmer',
    'tokenx',
    'valibot',
    'yocto-queue',
  ]);
  expect(readdirSync(user.folder, { recursive: true }).filter((file) => /\.(wasm|node)$/.test(file))).toEqual(
    [],
  );

  const withAdapter = [...user.installed(), '@af/artifacts-file'].sort();
  await user.install(...tarballs('artifacts-file'));
  expect(user.installed()).toEqual(withAdapter);
  await user.compile([EXAMPLE]);
  expect(await user.run('node', 'orders.js')).toBe(ANSWER);
});

test('the tarballs that the manual names for af proxy query a PDF, and run a script on a zip', async () => {
  const user = project();
  await user.install(
    ...tarballs(.../af-\{(.*)\}.*# with af proxy/.exec(textOf('docs/install.md'))[1].split(',')),
  );
  expect(await readFilesThroughProxy(user)).toBe(FOUND_IN_FILES);
});

test('the tutorial prints what it says, in an empty folder', async () => {
  const tutorial = textOf('docs/tutorial.md');
  const user = project();
  await user.install('tsx', ...tarballs(.../af-\{(.*)\}/.exec(tutorial)[1].split(',')));
  for (const { name, code } of blocksIn('docs/tutorial.md')) user.write(name, code);

  const withoutRefs = (text) => text.replace(/art_\w+/g, 'art_');
  const [counted, invoiced] = Array.from(tutorial.matchAll(/```text\n(.*?)```/gs), ([, text]) => text);
  expect(withoutRefs(await user.run('npx', 'tsx', 'count.ts'))).toBe(withoutRefs(counted));
  expect(await user.run('npx', 'tsx', 'invoice.ts')).toContain(invoiced);
  expect(JSON.parse(await user.run('npx', 'af', 'ls', '--session', 'tutorial', '--json'))).toHaveLength(3);
});

test('with two copies of core, errors are recognised and refused still fires', async () => {
  const user = project();
  await user.install(...tarballs('artifacts-core', 'agent', 'artifacts-file'));
  const second = 'node_modules/@af/artifacts-file/node_modules/@af/artifacts-core';
  cpSync(join(user.folder, 'node_modules/@af/artifacts-core'), join(user.folder, second), {
    recursive: true,
  });
  user.write('main.js', readFileSync(join(import.meta.dirname, 'two-cores.js')));
  expect(JSON.parse(await user.run('node', 'main.js'))).toEqual({
    isFromAnotherCopy: true,
    recognisedAs: ['ArtifactError', 'UnknownParentRefError'],
    refusals: ['unknown-parent'],
  });
});

test("the guide's adapter passes the suite under vitest and under node:test", async () => {
  const user = project();
  await user.install(
    ...tarballs('artifacts-core', 'contract-tests', 'agent'),
    versionOf('vitest'),
    versionOf('@types/node'),
  );
  await user.compile(blocksIn('docs/adapters.md'), ['--types', 'node', '--skipLibCheck']);
  const { numPassedTests, numFailedTests } = JSON.parse(
    await user.run('npx', 'vitest', 'run', 'store.test.ts', '--reporter', 'json'),
  );
  const runnable = contractCases({}).filter(
    ({ needs }) => !needs || ['sweep', 'erase'].includes(needs),
  ).length;
  expect([numPassedTests, numFailedTests]).toEqual([runnable, 0]);
  const tap = await user.run('node', '--test', '--test-reporter', 'tap', 'store.node.js');
  expect(tap).toContain(`# pass ${runnable}\n# fail 0\n`);
});

test("the guide's host runs with the packages alone, and places a result", async () => {
  const user = project();
  await user.install(...tarballs('artifacts-core', 'agent', 'artifacts-memory'));
  // The host imports only types from Mastra, and the test of the docs checks those.
  await user.compile(blocksIn('docs/frameworks.md'), ['--noCheck']);
  user.write(
    'main.js',
    `import { createClaimCheck } from '@af/agent/claim-check';
     import { inMemoryArtifacts } from '@af/artifacts-memory';
     import { claimCheckProcessor } from './host.js';
     const load = { type: 'function', parameters: { jsonSchema: {} }, execute: async () => 'x'.repeat(9000) };
     const processor = claimCheckProcessor(createClaimCheck({ store: inMemoryArtifacts() }), { conversationId: 'a' });
     const { tools } = await processor.processInputStep({ tools: { load } });
     console.log((await tools.load.execute({}, { toolCallId: '1' })).afModelOutput.value);`,
  );
  expect(JSON.parse(await user.run('node', 'main.js'))).toMatchObject({ placed: true, bytes: 9000 });
});

const { executablePath, missing } = findChromium();
describeUnless(missing, 'in a browser', () => {
  test('core, the agent and the memory adapter bundle with no node: import, and run a program', async () => {
    const user = project();
    await user.install(...tarballs('artifacts-core', 'agent', 'artifacts-memory'));
    user.write(
      'main.ts',
      EXAMPLE.code
        .replace('artifacts-file', 'artifacts-memory')
        .replace(/fileArtifacts(\(.*\))?/g, (_, call) => `inMemoryArtifacts${call ? '()' : ''}`),
    );
    const { output } = await build({
      input: join(user.folder, 'main.ts'),
      platform: 'browser',
      write: false,
      output: { codeSplitting: false },
    });
    expect([output[0].imports, /["']node:/.test(output[0].code)]).toEqual([[], false]);

    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto('http://localhost/');
    const [message] = await Promise.all([
      page.waitForEvent('console'),
      page.addScriptTag({ type: 'module', content: output[0].code }),
    ]);
    expect(`${message.text()}\n`).toBe(ANSWER);
  });
});

const node24 = await findNode24();
describeUnless(node24.missing, 'on Node 24', () => {
  test('every package installs and runs', async () => {
    const folder = dirname(node24.binary);
    const user = project({ PATH: `${folder}:${process.env.PATH}`, npm_config_nodedir: dirname(folder) });
    expect(await user.run('node', '--version')).toMatch(/^v24\./);
    await user.install(...tarballs(...names));
    await user.compile([EXAMPLE]);
    expect(await user.run('node', 'orders.js')).toBe(ANSWER);

    user.write(
      'imports.js',
      names.flatMap((name) => (name === 'cli' ? [] : `import '@af/${name}';`)).join('\n'),
    );
    await user.run('node', 'imports.js');
    expect(JSON.parse(await user.run('npx', 'af', 'demo', '--json', '--store', 'sqlite:af.db')).rows).toBe(
      48_000,
    );
    user.write('inspected.js', readFileSync(join(import.meta.dirname, 'inspected.js')));
    expect(await user.run('node', 'inspected.js')).toBe('200\n200\n200\n');
    user.write('analyst.js', readFileSync(join(import.meta.dirname, 'analyst.js')));
    expect(await user.run('node', 'analyst.js')).toContain('It is highest for b, at 2.');
    expect(await readFilesThroughProxy(user)).toBe(FOUND_IN_FILES);
  });
});
