import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileArtifacts } from '@af/artifacts-file';
import { onTestFinished } from 'vitest';

export const BIN = join(import.meta.dirname, '../bin/af.js');
export const LOCAL = { conversationId: 'local' };

/** An empty folder to run the built `af` in, and the default store there. */
export function sandbox() {
  const cwd = mkdtempSync(join(tmpdir(), 'af-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const directory = join(cwd, '.af/artifacts');
  const storeAt = (now = Date.now) => fileArtifacts({ directory, now });

  function af(...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd,
      env: { ...process.env, HOME: cwd },
      maxBuffer: 2 ** 26,
    });
    return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
  }
  function write(name: string, content: string | Uint8Array) {
    writeFileSync(join(cwd, name), content);
    return name;
  }
  async function put(input = {}, scope = LOCAL, store = storeAt()) {
    return (await store.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'hello', ...input })).meta
      .ref;
  }
  const putExpired = (scope = LOCAL) =>
    put(
      { expiresAt: 2000 },
      scope,
      storeAt(() => 1000),
    );
  return { cwd, directory, store: storeAt(), af, write, put, putExpired };
}
