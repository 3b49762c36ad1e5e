import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeRunnerTool } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { localCodeRunner } from '@af/runner-local';
import { codeBench } from '@af/test-support/code-bench';
import { isRunning } from '@af/test-support/processes';
import { describeUnless } from '@af/test-support/required';
import { expect, onTestFinished, test, vi } from 'vitest';

function bench(language, { timeoutMs, ...options } = {}) {
  const tool = codeRunnerTool({ runner: localCodeRunner({ language, ...options }), timeoutMs });
  return codeBench({ createDispatcher, store: inMemoryArtifacts(), tool });
}
const js = bench('javascript');
const IN_OUTPUTS = `const fs = require('fs'); process.chdir(process.env.AF_OUTPUT_DIR);`;

test('a program may be CommonJS or an ES module', async () => {
  expect((await js(`console.log(require('path').sep)`)).text).toBe('/\n');
  expect((await js(`import { sep } from 'node:path'; console.log(await sep)`)).text).toBe('/\n');
});

test('any input name stays a name, and the folder is gone afterwards', async () => {
  const names = ['../x', 'a"; drop', '__proto__', '', 'é\0'];
  const { text } = await js(
    `const inputs = Object.entries(JSON.parse(process.env.AF_STAGED_INPUTS));
     console.log(JSON.stringify(inputs.map(([name, path]) => [name, path, require('fs').readFileSync(path, 'utf8')])))`,
    Object.fromEntries(names.map((name) => [name, [`of ${name}`, 'csv']])),
  );
  const staged = JSON.parse(text);
  expect(staged).toEqual(
    names.map((name) => [name, expect.stringMatching(/af-code-\w+\/input-\d\.csv$/), `of ${name}`]),
  );
  expect(existsSync(staged[0][1].replace(/\/input.*/, ''))).toBe(false);
});

test("a program does not see its parent's environment", async () => {
  vi.stubEnv('API_KEY', 'secret');
  const { text } = await js('console.log(Object.keys(process.env).sort().join())');
  vi.unstubAllEnvs();
  expect(text.replace(/,__CF\w+/, '')).toBe('AF_OUTPUT_DIR,AF_STAGED_INPUTS,HOME,LANG,PATH,TMPDIR\n');
});

test('files come back byte for byte, from folders too, and links are ignored', async () => {
  const { files } = await js(`${IN_OUTPUTS}
    fs.mkdirSync('sub'); fs.writeFileSync('sub/b.bin', Buffer.from([0, 255])); fs.writeFileSync('a.json', '[1]');
    fs.symlinkSync('../main.js', 'link.js'); fs.symlinkSync('..', 'up'); fs.linkSync('../main.js', 'hard.js');`);
  expect(files.map(({ meta, data }) => [meta.label, meta.mediaType, [...data]])).toEqual([
    ['a.json', 'application/json', [91, 49, 93]],
    ['sub/b.bin', 'application/octet-stream', [0, 255]],
  ]);
});

test.each([
  [{ maxOutputFiles: 2 }, `for (const n of 'abc') fs.writeFileSync(n, '')`, 'more than 2 files'],
  [{ maxOutputBytes: 9 }, `for (const n of 'ab') fs.writeFileSync(n, '12345')`, 'over 9 bytes together'],
  [{ maxPrintedBytes: 1e5 }, `setInterval(() => console.log('x'.repeat(9999)))`, 'printed over 100000 bytes'],
])('output beyond %j is refused', async (limits, code, message) => {
  expect(await bench('javascript', limits)(IN_OUTPUTS + code)).toMatchObject({
    text: expect.stringContaining(message),
    error: true,
    files: [],
  });
});

test('a runaway program is killed with its children, also those in a group of their own', async () => {
  const { text, error } = await bench('javascript', { timeoutMs: 2500 })(`
    for (const detached of [false, true]) console.log('pid', require('child_process').spawn('sleep', ['60'], { detached }).pid);
    console.log('pid', process.pid); setTimeout(() => { for (;;); }, 50);`);
  expect([error, text]).toEqual([true, expect.stringMatching(/timed out after 2.5 s, and was killed.$/)]);
  const pids = text.match(/(?<=pid )\d+/g);
  expect(pids).toHaveLength(3);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test('a child that a program leaves behind neither holds the call nor lives on', async () => {
  const { text } = await js(`
    const child = require('child_process').spawn('sleep', ['600'], { stdio: 'inherit' });
    child.unref(); console.log(child.pid);`);
  expect(text).toMatch(/^\d+\n$/);
  await expect.poll(() => isRunning(text.trim())).toBe(false);
});

test('an abort ends the program', async () => {
  await expect(js('for (;;);', {}, AbortSignal.timeout(300))).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('a host that is killed leaves no program and no folder behind', async () => {
  const TMPDIR = mkdtempSync(join(tmpdir(), 'af-host-'));
  onTestFinished(() => rmSync(TMPDIR, { recursive: true }));
  const pidFile = join(TMPDIR, 'pid');
  const code = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setTimeout(() => {}, 60_000);`;
  const main = `import { localCodeRunner } from '@af/runner-local';
    await (await localCodeRunner({ language: 'javascript' }).start({})).execute(${JSON.stringify({ code })});`;
  const host = spawn(process.execPath, ['--input-type=module', '-e', main], {
    cwd: import.meta.dirname,
    env: { ...process.env, TMPDIR },
  });
  await expect.poll(() => readFileSync(pidFile, 'utf8'), { timeout: 20_000 }).toMatch(/\d/);
  host.kill('SIGKILL');
  await expect
    .poll(() => [isRunning(readFileSync(pidFile, 'utf8')), readdirSync(TMPDIR)], { timeout: 20_000 })
    .toEqual([false, ['pid']]);
});

test('a missing interpreter and a wrong option are named', async () => {
  expect((await bench('python', { command: 'no-such-python' })('')).text).toContain(
    'Cannot start no-such-python',
  );
  expect(() => localCodeRunner({ language: 'ruby' })).toThrow("'python' or 'javascript'");
  expect(() => localCodeRunner({ language: 'python', maxFiles: 1 })).toThrow('no option "maxFiles"');
});

const noPython = spawnSync('python3', ['--version']).error && 'Install Python 3, with python3 on PATH.';
describeUnless(noPython, 'Python', () => {
  const python = bench('python');

  test('data goes in as a file and comes out as an artifact', async () => {
    const { text, files } = await python(
      `import json, os
text = open(json.loads(os.environ['AF_STAGED_INPUTS'])['note']).read()
open(os.environ['AF_OUTPUT_DIR'] + '/loud.txt', 'w').write(text.upper())
print(len(text), '🎉')`,
      { note: ['é'.repeat(100_000)] },
    );
    expect(text).toMatch(/^File loud.txt, 200000 bytes: art_\w+\n100000 🎉\n$/);
    expect(new TextDecoder().decode(files[0].data)).toBe('É'.repeat(100_000));
  });

  test('a script that prints a lot and then fails shows its traceback', async () => {
    const { text, error } = await python(
      `import sys\nprint('out\\n' * 10**6)\nprint('err\\n' * 10**6, file=sys.stderr)\n1 / 0`,
    );
    expect(text).toMatch(/exit code 1.*Traceback.*line 4.*ZeroDivisionError: division by zero$/s);
    expect([error, text.length < 2000]).toEqual([true, true]);
  });
});

test("the runner's own word follows stderr on a line of its own, and a timeout too long for a timer waits", async () => {
  const session = await localCodeRunner({ language: 'javascript', maxOutputBytes: 1 }).start({});
  const code = `process.stderr.write('warning'); require('fs').writeFileSync(process.env.AF_OUTPUT_DIR + '/a', 'ab')`;
  expect((await session.execute({ code, timeoutMs: 2 ** 31 })).stderr).toMatch(
    /^warning\nIts files are over/,
  );
});
