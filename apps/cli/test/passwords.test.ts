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

test('wrap shows neither the new password nor the one in the file, and says how to keep it out', () => {
  const { af, write } = sandbox();
  const file = write('mcp.json', '{ "mcpServers": { "a": { "command": "node" } } }');
  const outputs = [
    af('wrap', file, '--store', URL, '--dry-run'),
    af('wrap', file, '--store', URL),
    af('wrap', file, '--store', 'folder', '--dry-run'),
  ].map(({ stdout, stderr }) => stdout + stderr);
  expect(outputs.map((output) => output.includes('ann:***@'))).toEqual([true, false, true]);
  expect(outputs.map((output) => output.includes('~/.pgpass'))).toEqual([true, true, false]);
  expect(outputs.join()).not.toContain('s3cret');
});

test("Postgres's keyword form is refused unquoted, and not taken for a folder", () => {
  expect(sandbox().af('ls', '--store', 'host=127.0.0.1 password=s3cret')).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining('s3cret'),
  });
});
