import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const suite = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/conformance/dist/index.js');
const command = `${process.execPath} ${join(import.meta.dirname, 'auth-client.js')}`;

test.each(['auth/scope-step-up', 'auth/pre-registration', 'auth/resource-mismatch'])(
  "a login passes the conformance suite's %s",
  async (scenario) => {
    const home = mkdtempSync(join(tmpdir(), 'af-auth-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const args = [suite, 'client', '--command', command, '--scenario', scenario];
    const options = { cwd: home, env: { ...process.env, HOME: home } };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options);
    expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  },
  60_000,
);
