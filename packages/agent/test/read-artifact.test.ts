import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createDispatcher } from '@af/agent/dispatch';
import { bench, placement, PNG, readAll, rows, scope } from './support.js';

async function reading(data, { mediaType = 'text/plain', ...options } = {}) {
  const run = bench(options);
  const ref = await run.put(data, { mediaType });
  return {
    ...run,
    ref,
    read: async (args) => (await run.call('read_artifact', { ref, ...args })).content,
    pages: (args) => readAll(run.call, { ref, ...args }),
  };
}
const joined = (pages) => pages.map(({ body }) => body).join('');
const numbered = (count) => Array.from({ length: count }, (_, i) => `line ${i + 1}`).join('\n');

describe('pages', () => {
  test('are bounded and well-formed, and join up exactly', async () => {
    const piece = fc.constantFrom(
      '😀',
      '😀'.repeat(90),
      '\n',
      '\r\n',
      'word ',
      '字'.repeat(200),
      '\n[more: x]\n',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece, { minLength: 1, maxLength: 40 }),
        fc.integer({ min: 40, max: 400 }),
        async (pieces, max) => {
          const pages = await (await reading(pieces.join(''), { maxToolResultChars: max })).pages();
          expect(joined(pages)).toBe(pieces.join(''));
          for (const { content } of pages) expect(content.length).toBeLessThanOrEqual(max);
        },
      ),
      { seed: 7, numRuns: 60 },
    );
  });

  test('advance through a 10 MB array on one line, which one run fetches once', async () => {
    const text = JSON.stringify(rows(500_000));
    expect(text.length).toBeGreaterThan(10_000_000);
    const { store, ref } = await reading(text);
    const get = vi.spyOn(store, 'get');
    const { dispatch } = createDispatcher({ tools: [], artifacts: { store, placement } });
    const run = { scope, runId: 'run', signal: new AbortController().signal };
    const call = async (name, args) => ({ content: (await dispatch({ id: '', name, args }, run)).text });

    const pages = await readAll(call, { ref });
    expect(joined(pages) === text).toBe(true);
    expect(Math.max(...pages.map(({ content }) => content.length))).toBeLessThanOrEqual(2000);
    expect(get).toHaveBeenCalledOnce();
    expect((await call('read_artifact', { ref, path: '', line: 500_000 })).content).toBe(
      '{"x":499999,"y":81}',
    );

    await store.delete(scope, ref);
    expect((await call('read_artifact', { ref })).content).toContain('unknown or has expired');
  });

  test('begin at a line, and say when there is none', async () => {
    const { read } = await reading(`${numbered(5)}\n`);
    expect(await read({ line: 4 })).toBe('line 4\nline 5\n');
    expect(await read({ line: 6 })).toBe('There is no line 6: it has 5 lines.');
    expect(await read({ line: 5, path: '', search: '', cursor: null })).toBe('line 5\n');
  });

  test('count back from the end, and stop after so many lines', async () => {
    const { read } = await reading(`${numbered(5)}\n`);
    expect(await read({ line: -2 })).toBe('line 4\nline 5\n');
    expect(await read({ line: -99, lines: 2 })).toBe('line 1\nline 2\n\n[more: cursor=14]');
    expect(await read({ line: 5, lines: 9 })).toBe('line 5\n');
  });

  test('refuse a cursor that they did not give', async () => {
    const { read } = await reading('abc');
    expect(await read({ cursor: 'next page' })).toContain('not a cursor');
    expect(await read({ cursor: '99' })).toContain('from another artifact');
  });
});

describe('a path', () => {
  test('reads a field by its own lines, page after page', async () => {
    const key = 'out/put ~字.';
    const { pages, read } = await reading(JSON.stringify({ [key]: numbered(5000) }));
    const path = '/out~1put ~0字.';
    expect(joined(await pages({ path }))).toBe(numbered(5000));
    expect(await read({ path, line: 4999 })).toBe('line 4999\nline 5000');
    expect(await read({ path, search: 'LINE 4321', context: 0 })).toBe('1 match\n4321: line 4321');
  });

  test('shows an array one element a line, with numbers as they were written', async () => {
    const { read } = await reading(
      '\ufeff{\n "ids": [\n  12345678901234567890,\n  {\n   "a": "x,]\\"}"\n  },\n  []\n ]\n}',
    );
    expect(await read({ path: '/ids' })).toBe('12345678901234567890\n{"a": "x,]\\"}"}\n[]');
    expect(await read({ path: '/ids/1/a' })).toBe('x,]"}');
    expect(await read({ path: '/ids/2' })).toBe('[]');
  });

  test('selects what JSON.parse would', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string(), fc.jsonValue({ maxDepth: 3 }), async (key, value) => {
        const { pages } = await reading(JSON.stringify({ 'another key': [{}], [key]: { value } }, null, 1));
        const text = joined(await pages({ path: `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}` }));
        expect(JSON.stringify(JSON.parse(text))).toBe(JSON.stringify({ value }));
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test('that leads nowhere says what is there', async () => {
    const { read } = await reading({ rows: rows(3) });
    expect(await read({ path: '/rows/3/x' })).toBe(
      'There is nothing at /rows/3. /rows holds array of 3 {x: number, y: number}',
    );
    expect(await read({ path: '/constructor' })).toMatch(
      /^There is nothing at \/constructor\. The root holds object \{rows:/,
    );
    expect(await (await reading('plain')).read({ path: '/a' })).toContain('not JSON');
  });
});

describe('a search', () => {
  test('by regex finds no line after a final newline', async () => {
    const { read } = await reading('a\n\nc\n');
    expect(await read({ regex: '^' })).toMatch(/^3 matches\n/);
    expect(await read({ regex: '^$' })).toMatch(/^1 match\n/);
  });

  test('from a line that is past every match says so', async () => {
    const { read } = await reading('a\nb\nc');
    expect(await read({ search: 'a', line: 2 })).toBe('1 match, before that line. Leave out line.');
  });

  test('is literal and ignores case', async () => {
    const { read } = await reading('İİİ a.c\r\nabc\r\nA.C (É) a.c\r\n');
    expect(await read({ search: 'a.c', context: 0 })).toBe('3 matches\n1: İİİ a.c\n3: A.C (É) a.c');
    expect(await read({ search: '(é)', context: 0 })).toBe('1 match\n3: A.C (É) a.c');
    expect(await read({ search: 'a.c', line: 2, context: 0 })).toBe('3 matches\n3: A.C (É) a.c');
    expect(await read({ search: '[x-' })).toBe(
      '0 matches for "[x-" in 3 lines, ignoring case. Try a shorter term, about or regex.',
    );
    expect(await read({ search: 'abc|xyz' })).toContain('search is literal');
  });

  test('shows every match within one huge line, over several pages', async () => {
    const text = Array.from({ length: 60 }, (_, i) => `${'😀'.repeat(30 + i * 7)}needle${i};`).join('');
    const pages = await (await reading(text)).pages({ search: 'NEEDLE' });
    expect(pages.length).toBeGreaterThan(2);
    expect(new Set(joined(pages).match(/needle\d+;/g)).size).toBe(60);
    for (const { content } of pages) {
      expect(content).toMatch(/^60 matches\n1: [^\ufffd]+$/);
      expect(content.length).toBeLessThanOrEqual(2000);
    }
  });

  test('shows two lines around a few hits, each line once', async () => {
    const { read } = await reading('a\nb\nc\nhit\nd\nhit\ne\nf\ng');
    expect(await read({ search: 'hit' })).toBe('2 matches\n2- b\n3- c\n4: hit\n5- d\n6: hit\n7- e\n8- f');
    expect(await read({ search: 'g', context: 1 })).toBe('1 match\n8- f\n9: g');
    expect(await (await reading('a\nhit hit\nb')).read({ search: 'hit' })).toBe(
      '2 matches\n1- a\n2: hit hit\n3- b',
    );
    const wide = await (await reading(numbered(5000))).read({ search: 'line 2500', context: 1e9 });
    expect(wide).toContain('\n2500: line 2500\n');
    expect(wide.length).toBeLessThanOrEqual(2000);
  });

  test('takes a no-break space for a space, and NFD for NFC', async () => {
    const { read } = await reading('cafe\u0301\u00a0noir\ncafé noir\n' + '한글'.normalize('NFD'));
    for (const search of ['café noir', 'CAFE\u0301\u00a0noir'])
      expect(await read({ search })).toMatch(/^2 matches/);
    expect(await read({ search: '한글' })).toMatch(/^1 match/);
  });

  test('in JSON decodes escapes, and gives the record with its pointer', async () => {
    const json = JSON.stringify(
      { data: [...rows(900), { name: 'Café "Z"', at: { city: 'Lyon' } }] },
      null,
      2,
    ).replace('é', '\\u00e9');
    const record = '/data/900: {"name":"Café \\"Z\\"","at":{"city":"Lyon"}}';
    const { read } = await reading(json);
    for (const args of [
      { search: 'café "z' },
      { search: 'lyon', path: '/data', line: -1 },
      { regex: 'caf. ' },
    ])
      expect(await read(args)).toBe(`1 match\n${record}`);
    expect(await read({ search: 'u00e9' })).toContain('add raw: true');
    expect(await read({ search: 'u00e9', raw: true })).toMatch(/^1 match\n\d+- /);
    expect(await read({ search: 'lyon', path: '/data/0' })).toContain('leave out path');

    const nested = await reading(JSON.stringify({ body: json }));
    expect(await nested.read({ search: 'café "z' })).toBe(`1 match\n/body${record}`);
    expect(await nested.read({ path: '/body/data/900/at/city' })).toBe('Lyon');
  });

  test('in a long field gives its line, and the rest of the record in brief', async () => {
    const { read } = await reading([{ id: 7, log: numbered(5000), rows: rows(90), ok: false }]);
    expect(await read({ search: 'line 4321' })).toMatch(
      /^1 match\n\/0\/log line 4321: line 4321\n {2}in \/0: \{"id":7,"log":"line 1.*…","rows":\[90 items\],"ok":false\}$/,
    );
  });

  test('in JSON shows each matching record once, over several pages', async () => {
    const lines = rows(300).map(({ x }) => JSON.stringify({ x, a: 'née\n', b: 'née' }));
    const pages = await (
      await reading(lines.join('\n').replaceAll('é', '\\u00e9'))
    ).pages({ regex: 'n[é]e' });
    expect(pages.flatMap(({ body }) => body.split('\n').slice(1))).toEqual(
      lines.map((line, i) => `/${i}: ${line}`),
    );
  });

  test('by regex goes line by line, never backtracks, and explains a bad pattern', async () => {
    const { read } = await reading(`${'a'.repeat(50_000)}!\r\nFAIL 12\r\nok`);
    expect(await read({ regex: '^fail \\d+$', context: 0 })).toBe('1 match\n2: FAIL 12');
    expect(await read({ regex: '(a+)+$' })).toMatch(/^0 matches for regex/);
    expect(await read({ regex: '^', context: 0 })).toMatch(/^3 matches\n1: a+…\n2: FAIL 12\n3: ok$/);
    expect(await read({ regex: 'a(?=b)' })).toContain('no lookaround');
    expect(await read({ regex: 'a', search: 'b' })).toBe('Give search or regex, not both.');
  });

  test('for a huge term is refused briefly', async () => {
    const answer = await (await reading('abc')).read({ search: 'x'.repeat(1_000_000) });
    expect(answer).toBe('That path or search is too long. Use a shorter one.');
  });
});

test('binary is described, and bytes of a text type are read', async () => {
  expect(await (await reading(PNG, { mediaType: 'image/png' })).read()).toBe(
    `[binary: image/png, ${PNG.length} bytes]`,
  );
  expect(await (await reading(Buffer.from('a,b\n1,2'), { mediaType: 'text/csv' })).read({ line: 2 })).toBe(
    '1,2',
  );
});

test('without a ref it lists every live artifact, in bounded pages', async () => {
  const { call, put } = bench();
  expect((await call('read_artifact')).content).toBe('There are no live artifacts.');
  const refs = [];
  for (let i = 0; i < 40; i++) refs.unshift(await put('x', { label: 'long '.repeat(60) }));
  const pages = await readAll(call, {});
  expect(joined(pages).match(/art_\w{22}/g)).toEqual(refs);
  for (const { content } of pages) expect(content.length).toBeLessThanOrEqual(2000);
});

test('its answers are never placed, however low the limit', async () => {
  const { read, payloads } = await reading('x'.repeat(1500), { placement: { maxInlineChars: 10 } });
  expect(await read()).toBe('x'.repeat(1500));
  expect(payloads('minted')).toEqual([]);
});

test('an unknown argument is refused, with the ones that exist', async () => {
  const { call, put } = bench();
  expect(await call('read_artifact', { ref: await put('text'), offset: 100 })).toMatchObject({
    error: true,
    content: expect.stringMatching(/offset.*"line"/),
  });
});
