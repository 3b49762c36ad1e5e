import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { S3 } from '@aws-sdk/client-s3';
import { startGcsEmulator } from '@af/test-support/gcs-emulator';
import { findMinio, startMinio } from '@af/test-support/minio';
import { findPostgres, startPostgres } from '@af/test-support/postgres';
import { describeUnless } from '@af/test-support/required';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { BIN, sandbox } from './sandbox.js';

const run = promisify(execFile);

/** Runs asynchronously, since this process serves the emulator. */
async function expectEveryCommandToWork(store, env = {}) {
  const { cwd, write } = sandbox();
  const rows = write('rows.json', JSON.stringify(Array.from({ length: 1000 }, (_, n) => ({ n }))));
  const af = async (...args) =>
    (await run(process.execPath, [BIN, ...args, '--store', store], { cwd, env: { ...process.env, ...env } }))
      .stdout;
  const listed = async () => JSON.parse(await af('ls', '--json'));

  expect(JSON.parse(await af('demo', rows, '--json')).rows).toBe(1000);
  const before = await listed();
  const { ref } = before.find(({ kind }) => kind.startsWith('chart/'));
  expect(JSON.parse(await af('cat', ref))).toHaveProperty('mark');
  await af('rm', ref);
  expect(await listed()).toEqual(before.filter((meta) => meta.ref !== ref));
  expect(JSON.parse(await af('sweep', '--json'))).toEqual({ expired: 0, leftovers: 0, bytes: 0 });
  expect(JSON.parse(await af('stats', '--json')).count).toBe(before.length - 1);
  await af('erase', '--session', 'local', '--yes');
  expect(await listed()).toEqual([]);
}

test('every command works on SQLite', () => expectEveryCommandToWork('sqlite:data/af.db'));

test('every command works on the Cloud Storage emulator', async () => {
  const emulator = await startGcsEmulator();
  onTestFinished(emulator.stop);
  await expectEveryCommandToWork('gs://bucket/agents/', emulator.env);
});

describeUnless((await findMinio()).missing, 'on MinIO', () => {
  test('every command works', async () => {
    const minio = await startMinio();
    onTestFinished(minio.stop);
    await new S3(minio.config).createBucket({ Bucket: 'bucket' });
    await expectEveryCommandToWork('s3://bucket/agents', minio.env);
  });
});

describeUnless((await findPostgres()).missing, 'on Postgres', () => {
  test('every command works, and none prints the password', async () => {
    const { connectionString: url, stop } = await startPostgres();
    onTestFinished(stop);
    await expectEveryCommandToWork(`${url}?schema=af`);
    const { af, write } = sandbox();
    const wrong = Object.assign(new URL(url), { password: 'not-the-password' }).href;
    const shown = [
      af('demo', write('a.csv', 'a\n1\n'), '--store', url),
      af('erase', '--tenant', 'acme', '--store', url, '--sessions', url, '--yes'),
      af('proxy', '--built-ins-only', '--store', wrong),
    ];
    expect(shown.map(({ status }) => status)).toEqual([0, 0, 1]);
    expect(shown[0].stdout).toContain('Add the same --store');
    for (const { stdout, stderr } of shown) {
      expect(stdout + stderr).toContain(':***@');
      expect(stdout + stderr).not.toContain(`:${new URL(url).password}@`);
      expect(stdout + stderr).not.toContain('not-the-password');
    }
  });
});

test.each([
  ['postgresql://127.0.0.1/af', '@af/artifacts-postgres'],
  ['sqlite:a.db', '@af/artifacts-sqlite'],
  ['s3://bucket', '@af/artifacts-s3'],
  ['gs://bucket', '@af/artifacts-gcs'],
])('without its adapter, %s names the command that installs it', async (store, adapter) => {
  const { cwd } = sandbox();
  const cli = join(import.meta.dirname, '..');
  for (const part of ['bin', 'dist', 'package.json'])
    cpSync(join(cli, part), join(cwd, part), { recursive: true });
  mkdirSync(join(cwd, 'node_modules/@af'), { recursive: true });
  for (const name of [...Object.keys(manifest.dependencies), '@af/mcp']) {
    symlinkSync(join(cli, 'node_modules', name), join(cwd, 'node_modules', name), 'junction');
  }
  for (const command of [['ls'], ['wrap', 'mcp.json']]) {
    await expect(
      run(process.execPath, ['bin/af.js', ...command, '--store', store], { cwd }),
    ).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`npm install ${adapter}`),
    });
  }
});
