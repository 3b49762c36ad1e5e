import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withoutPassword } from '../src/output/passwords.js';
import { sandbox } from './sandbox.js';

test.each([
  ['postgres://ann:s3cret@db:5432/af', 'postgres://ann:***@db:5432/af'],
  ['postgresql://ann:s3 c@r/e:t$&@db/af', 'postgresql://ann:***@db/af'],
  ['postgres://ann@corp:s3cret@db/af', 'postgres://ann@corp:***@db/af'],
  ['postgres://db:5432/af?user=ann&password=s3@cr&et', 'postgres://db:5432/af?user=ann&password=***'],
  ['postgres://ann@db:5432/af', 'postgres://ann@db:5432/af'],
  ['sqlite:a:b@c.db', 'sqlite:a:b@c.db'],
])('%s is shown as %s', (place, shown) => {
  expect(withoutPassword(place)).toBe(shown);
});

// None of these connects.
const URL = 'postgres://ann:s3cret@127.0.0.1/af';

test.each([[['ls', URL]], [['cat', URL]], [[`--store=${URL}`]], [['demo', URL]], [['wrap', URL]]])(
  'an error that quotes an argument hides its password: %j',
  (args) => {
    const { stderr } = sandbox().af(...args);
    expect(stderr).toContain('ann:***@');
    expect(stderr).not.toContain('s3cret');
  },
);

const CONFIG = '{ "mcpServers": { "a": { "command": "node" } } }';

test.each([
  URL,
  'postgresql://ann:s3cret/#?@127.0.0.1/af',
  'postgres://127.0.0.1/af?user=ann&password=s3cret',
  'postgres://127.0.0.1/af?pass%77ord=s3cret',
  'postgres://127.0.0.1/af?sslpassword=s3cret',
])('wrap refuses the store %s, and writes nothing', (store) => {
  const { af, write, cwd } = sandbox();
  const { status, stdout, stderr } = af('wrap', write('mcp.json', CONFIG), '--store', store);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('~/.pgpass')]);
  expect(stderr).not.toContain('s3cret');
  expect(readFileSync(join(cwd, 'mcp.json'), 'utf8')).toBe(CONFIG);
});

test('a password that is in the file already is not copied or shown, and a store without one replaces it', () => {
  const { af, write, cwd } = sandbox();
  const read = () => readFileSync(join(cwd, 'mcp.json'), 'utf8');
  const plain = 'postgres://127.0.0.1:5432/af?user=ann@corp';
  expect(af('wrap', write('mcp.json', CONFIG), '--store', plain).status).toBe(0);
  const wrapped = read();
  write('mcp.json', wrapped.replaceAll(plain, URL));
  const [again, dryRun] = [af('wrap', 'mcp.json'), af('wrap', 'mcp.json', '--store', plain, '--dry-run')];
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('~/.pgpass')]);
  expect(dryRun.stdout).toContain('ann:***@');
  expect(again.stderr + dryRun.stdout).not.toContain('s3cret');
  af('wrap', 'mcp.json', '--store', plain);
  expect(read()).toBe(wrapped);
});

test("Postgres's keyword form is refused unquoted, and not taken for a folder", () => {
  expect(sandbox().af('ls', '--store', 'host=127.0.0.1 password=s3cret')).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining('s3cret'),
  });
});
