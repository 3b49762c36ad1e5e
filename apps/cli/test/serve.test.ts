import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, sandbox } from './sandbox.js';

test('af serve shows its page, names a port that is in use, and stops cleanly', async () => {
  const { cwd, af } = sandbox();
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0'], { cwd });
  onTestFinished(() => void server.kill());
  const url = new URL(/http\S+/.exec((await once(server.stdout, 'data')).toString())[0]);
  expect(await (await fetch(url)).text()).toContain('<title>af analyst</title>');
  expect(af('serve', '--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is in use'),
  });
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('a port that cannot exist is a usage error', () => {
  expect(sandbox().af('serve', '--port', '65536').status).toBe(2);
});

test('--model reaches the analyst', () => {
  expect(sandbox().af('serve', '--model', 'acme:one')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('PROVIDER is one of'),
  });
});
