import { describe, expect, it } from 'vitest';
import { json, run, sandbox } from './support.js';

describe('the result', () => {
  it.each([
    ['1 + 1', '2'],
    ['const a = 2;\na * 2; // four', '4'],
    ['return 3', '3'],
    ['if (false) return 1;\n2', '2'],
    ['await Promise.resolve(5)', '5'],
    ['(async () => 6)()', '6'],
    ['{a: 1}', '{"a":1}'],
    ['const a = 1, b = 2\n{a, b};', '{"a":1,"b":2}'],
    ['{ "a": `${1}}`, b: { c: /}/.source } } // done', '{"a":"1}","b":{"c":"}"}}'],
    ['return {a: 1}', '{"a":1}'],
    ['const a = 1; if (a)\n{ a }', '1'],
    ['if (0) "a"; else "b"', 'b'],
    ['try { null.x } catch { "caught" }', 'caught'],
    ['f()\nfunction f() { return 7 }', '7'],
    ['{ const a = 8; a }', '8'],
    ['null', 'null'],
    ['[9007199254740991, 1e21, 9007199254740993n]', '[9007199254740991,1e+21,"9007199254740993"]'],
    ['```js\nconst a = `9`;\na\n```\n', '9'],
  ])('of %j is %s', async (code, stdout) => {
    expect(await run(code)).toEqual({ ok: true, stdout, stderr: '' });
  });

  it.each([
    ['"a\\0é😀\\ud800"', 'a\0é😀\ud800'],
    ['2n ** 64n', '"18446744073709551616"'],
    ['new Map([["a", new Set([1n])]])', '{"a":["1"]}'],
    ['new Map([[1, "a"], ["1", "b"]])', '[[1,"a"],["1","b"]]'],
    [
      'const o = { m: new Map() }; o.m.set("o", o).set("m", o.m); o',
      '{"m":{"o":"[Circular]","m":"[Circular]"}}',
    ],
    ['const twice = {}; [twice, [twice]]', '[{},[{}]]'],
    ['0 / 0', 'NaN'],
    ['[0 / 0, Math.max(), null, new Date("x")]', '["NaN","-Infinity",null,"Invalid Date"]'],
    ['[new Date(0), /a/g, new Uint8Array([1, 2])]', '["1970-01-01T00:00:00.000Z","/a/g","AQI="]'],
    ['new Map([["a", 1]]).keys()', '["a"]'],
  ])('%j is written without loss', async (code, stdout) => {
    expect(await run(code)).toEqual({ ok: true, stdout, stderr: '' });
  });

  it('is refused past maxResultChars, also where it is the log', async () => {
    const small = sandbox({ maxResultChars: 10 });
    for (const wrap of ['', 'console.log']) {
      expect((await small(`${wrap}("x".repeat(10))`)).stdout).toHaveLength(10);
      expect(await small(`${wrap}("x".repeat(11))`)).toMatchObject({
        ok: false,
        stderr: expect.stringContaining('11 characters, and the limit is 10 (maxResultChars)'),
      });
    }
  });
});

describe('the log', () => {
  it('stands beside a result', async () => {
    expect(await run('console.log("n", { a: 1 }); console.error(new Error("e")); 1')).toEqual({
      ok: true,
      stdout: '1',
      stderr: 'n {"a":1}\nError: e',
    });
  });

  it('is cut beside a result, and whole where it is the result', async () => {
    const code = 'for (let i = 0; i < 5000; i++) console.log(i);';
    const whole = Array.from({ length: 5000 }, (_, i) => i).join('\n');
    expect(await run(code)).toEqual({ ok: true, stdout: whole, stderr: '' });
    expect((await run(`${code} 1`)).stderr).toBe(
      `${whole.slice(0, 1000)}\n[${whole.length - 2000} characters of the log left out]\n${whole.slice(-1000)}`,
    );
  });
});

describe('an input', () => {
  it('is a value, a string or bytes, by its media type', async () => {
    const { stdout } = await run('[a.x, b, c, [...d], e]', [
      { name: 'a', data: Buffer.from('\uFEFF{"x":"é😀"}'), mediaType: 'application/geo+json; charset=utf-8' },
      { name: 'b', data: '[1]\0', mediaType: 'text/plain' },
      { name: 'c', data: Buffer.from('é', 'latin1'), mediaType: 'text/csv; charset=latin1' },
      { name: 'd', data: Buffer.from([9, 0, 255]).subarray(1), mediaType: 'image/png' },
      json('e', '\uFEFFnull'),
    ]);
    expect(JSON.parse(stdout)).toEqual(['é😀', '[1]\0', 'é', [0, 255], null]);
  });

  it.each(['my rows', '"];throw 1//', '__proto__', 'JSON', 'Map', 'URL', 'a\0b'])(
    'may be called %j',
    async (name) => {
      const { stdout } = await run(`[globalThis[${JSON.stringify(name)}]]`, [json(name, '{"a":1}')]);
      expect(stdout).toBe('[{"a":1}]');
    },
  );

  it('is refused under a name that no variable can have', async () => {
    expect((await run('1', [json('undefined', '1')])).stderr).toContain('Give it another name');
  });

  it('keeps the digits of an integer past 2^53', async () => {
    const text =
      '[9007199254740993,-9007199254740993,9007199254740991,0.12345678901234568,"\\", 9007199254740993"]';
    expect(JSON.parse((await run('a', [json('a', text)])).stdout)).toEqual([
      '9007199254740993',
      '-9007199254740993',
      9007199254740991,
      0.12345678901234568,
      '", 9007199254740993',
    ]);
  });

  it.each(['{"a":', '[1]\0[2]', ''])(
    'is a string, and the log says so, where its JSON is broken: %j',
    async (text) => {
      expect(await run('a', [json('a', text)])).toEqual({
        ok: true,
        stdout: text,
        stderr: 'a is not valid JSON, so it is a string.',
      });
    },
  );
});
