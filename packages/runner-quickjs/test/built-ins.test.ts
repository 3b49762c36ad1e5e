import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { EVERYDAY, generate } from './expressions.js';
import { json, run } from './support.js';

const SEED = 20_261_229;

/** A program whose result is the JSON of each expression's value, or of its error's name. */
function programOf(expressions) {
  const thunks = expressions.map((expression) => `() => { return ${expression} }`).join(',\n');
  return `JSON.stringify([${thunks}].map((f) => { try { return f() } catch (error) { return { threw: error.name } } }))`;
}

async function inNode(script, env) {
  const running = promisify(execFile)(process.execPath, ['--input-type=module'], {
    cwd: import.meta.dirname,
    env,
    maxBuffer: 2 ** 26,
  });
  running.child.stdin.end(script);
  return JSON.parse((await running).stdout);
}

it('gives the answers of Node in UTC and en-US, on a machine that has neither', async () => {
  const expressions = [...EVERYDAY, ...generate(SEED, 1500)];
  const program = programOf(expressions);
  const sandboxed = `
    import { quickjsRunner } from '@af/runner-quickjs';
    const session = await quickjsRunner().start({});
    const { stdout, stderr } = await session.execute({ code: ${JSON.stringify(program)} });
    if (stderr) throw new Error(stderr);
    process.stdout.write(stdout);`;
  const [ours, nodes] = await Promise.all([
    inNode(sandboxed, { TZ: 'America/Los_Angeles', LC_ALL: 'tr_TR.UTF-8' }),
    inNode(`process.stdout.write(${program})`, { TZ: 'UTC', LC_ALL: 'en_US.UTF-8' }),
  ]);
  const differences = expressions
    .map((expression, at) => ({ expression, ours: ours[at], node: nodes[at] }))
    .filter(({ ours, node }) => JSON.stringify(ours) !== JSON.stringify(node));
  expect(differences).toEqual([]);
  expect(nodes.filter((answer) => answer?.threw).length).toBeLessThan(expressions.length / 5);
});

describe('the built-ins', () => {
  it('read windows-1252 by the standard', async () => {
    expect((await run('new TextDecoder("windows-1252").decode(Uint8Array.of(0x80, 0x93))')).stdout).toBe(
      '€“',
    );
  });

  it('work beside inputs that have the names of built-ins', async () => {
    const inputs = ['Map', 'JSON', 'Object', 'Intl'].map((name) => json(name, '1000'));
    expect((await run('Intl.toLocaleString("de") + btoa(Map)', inputs)).stdout).toBe('1.000MTAwMA==');
  });

  it('follow the clock of repeatable code', async () => {
    const host = { functions: [], repeatable: { seed: 1, startTime: 0 } };
    expect((await run('new Intl.DateTimeFormat().format()', [], { host })).stdout).toBe('1/1/1970');
  });

  it('throw at the line of the code', async () => {
    const { stderr } = await run('1;\nnew Date().toLocaleString("en", { timeZone: "Mars" })');
    expect(stderr).toMatch(/^Line 2: .*\nRangeError: .*Mars/);
  });
});
