import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { previewOf } from '../src/views/describe-view.js';
import { readView } from '../src/views/read.js';
import { select } from '../src/views/select.js';
import { makeView } from '../src/views/view.js';
import { rows } from './support.js';

const viewOf = (data, { mediaType = 'text/plain', ...options } = {}) =>
  makeView(
    { data, mediaType },
    { readers: [], maxViewBytes: Infinity, signal: new AbortController().signal, ...options },
  );
const valueOf = (view, pointer = '') => JSON.parse(select(view, pointer).safeJson);
const read = (view, request = {}) => readView(view, request, 2000);
const seeded = { seed: 7, numRuns: 200 };

describe('the value', () => {
  const records = rows(500);
  const [json, pretty] = [JSON.stringify(records), JSON.stringify(records, null, 2)];
  test.each([
    ['NDJSON', records.map((row) => `${JSON.stringify(row)}\r\n`).join(''), []],
    ['values with nothing between them', records.map((row) => JSON.stringify(row)).join(''), []],
    ['pretty values in a row', records.map((row) => JSON.stringify(row, null, 2)).join('\n\n'), []],
    ['JSON after a byte order mark', `\ufeff${json}\n`, []],
    ['a code fence', `\`\`\`json\n${pretty}\n\`\`\``, []],
    [
      'JSON after prose',
      `[1] Found these: ${json}\nMore exist.`,
      ['Text around the JSON: [1] Found these: More exist.'],
    ],
  ])('is found in %s', async (_name, text, notes) => {
    const view = await viewOf(text);
    expect(valueOf(view)).toEqual(records);
    expect(valueOf(view, '/499/x')).toBe(499);
    expect(view.notes).toEqual(notes);
  });

  test.each([
    ['JSON that is cut off', pretty.slice(0, 300)],
    ['an array cut off after its first record', '[\n{"a":1,"b":2},\n{"a'],
    ['a log with a line of JSON', `${'started\n'.repeat(50)}${json}`],
    ['a log with brackets', '[1] started the server\n[2] stopped the server'],
  ])('is not made up for %s', async (_name, text) => {
    expect(await viewOf(text)).toMatchObject({ hasValue: false, isJson: false });
  });

  test('is JSON exactly when JSON.parse says so', async () => {
    const parts = fc.constantFrom(
      ...'[]{},: "\\\n',
      '"a"',
      '"a":',
      '0',
      '1',
      '-',
      '.5',
      'e1',
      'true',
      '\\u00e9',
    );
    const damaged = fc.tuple(fc.json({ maxDepth: 2 }), fc.nat(30), fc.nat(1), parts);
    const parses = (text) => {
      try {
        return Boolean(JSON.parse(text));
      } catch {
        return false;
      }
    };
    await fc.assert(
      fc.asyncProperty(damaged, async ([json, at, removed, part]) => {
        const text = `[${json.slice(0, at)}${part}${json.slice(at + removed)}]`;
        expect((await viewOf(text)).isJson).toBe(parses(text));
        expect((await viewOf(text, { maxViewBytes: 1 })).isJson).toBe(parses(text));
      }),
      { ...seeded, numRuns: 2000 },
    );
  });

  test('has at each pointer what JSON.parse has there', async () => {
    function* parts(value, pointer = '') {
      yield [pointer, value];
      if (typeof value !== 'object' || value === null) return;
      for (const [key, part] of Object.entries(value))
        yield* parts(part, `${pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`);
    }
    await fc.assert(
      fc.asyncProperty(
        fc.jsonValue({ maxDepth: 3 }),
        fc.nat(2),
        fc.constantFrom(0, 9000),
        async (value, indent, padding) => {
          const text = JSON.stringify({ value, list: [value, 'x'.repeat(padding)] }, null, indent);
          const view = await viewOf(text);
          for (const [pointer, part] of parts(JSON.parse(text)))
            expect(JSON.parse(select(view, pointer).json)).toEqual(part);
        },
      ),
      seeded,
    );
  });

  test('continues into a string that holds JSON, and takes the last of a repeated key', async () => {
    expect(valueOf(await viewOf(JSON.stringify({ body: json })), '/body/499/x')).toBe(499);
    expect(valueOf(await viewOf('{"é":1,"\\u00e9":2}'), '/é')).toBe(2);
  });

  test('never rounds an integer past 2^53', async () => {
    const view = await viewOf(
      '{"a":[9007199254740991,-9007199254740993],"b":"12345678901234567890"}\n{"c":1e30}',
    );
    expect(select(view, '/0/a')).toMatchObject({
      json: '[9007199254740991,-9007199254740993]',
      safeJson: '[9007199254740991,"-9007199254740993"]',
      longIntegerAt: '/0/a/1',
    });
    expect(select(view, '/1').longIntegerAt).toBeUndefined();
    expect(valueOf(view)[0].b).toBe('12345678901234567890');
  });

  test('may be nested without limit', async () => {
    const view = await viewOf(`${'['.repeat(20_000)}"deep"${']'.repeat(20_000)}`);
    expect(previewOf(view, 600)).toMatch(/^array of 1 array/);
    expect(await read(view, { search: 'deep' })).toMatch(/^1 match\n\/0\/0/);
  });
});

describe('readers', () => {
  const html = {
    format: 'HTML',
    read: ({ text }) => ({ text: text.replace(/<.*?>/g, ''), outline: ['2 headings', 'Fees'] }),
  };
  const broken = { format: 'PDF', read: () => Promise.reject(new Error('This PDF is encrypted.')) };

  test('the first that answers wins, and none is asked about JSON', async () => {
    const other = { format: 'other', read: vi.fn() };
    const readers = [other, html, broken];
    expect(await viewOf('<b>a</b>', { readers })).toMatchObject({ format: 'HTML', text: 'a' });
    for (const json of ['["<b>"]', '{"a":1}\n{"a":2}'])
      expect((await viewOf(json, { readers })).text).toBe(json);
    expect(other.read).toHaveBeenCalledOnce();
  });

  test('rewritten text says so, and raw reads and searches what is stored', async () => {
    const view = await viewOf('<a href="/x">No</a> fee', { readers: [html] });
    const notice = '[HTML read as text; raw: true skips the reader]';
    expect(previewOf(view, 600)).toBe(`${notice}\n2 headings; Fees\n1 line:\nNo fee`);
    expect(await read(view)).toBe(`${notice}\nNo fee`);
    expect(await read(view, { raw: true })).toBe('<a href="/x">No</a> fee');
    expect(await read(view, { search: 'href' })).toBe(
      '0 matches for "href" in 1 line of HTML read as text, ignoring case. The raw text has one: add raw: true.',
    );
    expect(await read(view, { search: 'href', raw: true })).toMatch(/^1 match/);
  });

  test('a cursor remembers raw', async () => {
    const view = await viewOf('<b>a</b>\n<b>b</b>', { readers: [html] });
    const [, cursor] = /cursor=(.*)\]/.exec(await read(view, { raw: true, lines: 1 }));
    expect(await read(view, { cursor })).toBe('<b>b</b>');
  });

  test('text that stays as stored has no notice, and its value keeps long integers', async () => {
    const value = [{ id: 2n ** 60n, zip: '00501' }];
    const csv = { format: 'CSV', read: ({ text }) => ({ text, value, notes: ['The last row is totals.'] }) };
    const view = await viewOf('id,zip', { readers: [csv] });
    expect(await read(view)).toBe('id,zip');
    expect(previewOf(view, 600)).toBe(
      '[CSV]\narray of 1 {id: long integer (as string), zip: "00501"}\nNote: The last row is totals.',
    );
    expect(select(view, '/0')).toMatchObject({
      json: '{"id":1152921504606846976,"zip":"00501"}',
      longIntegerAt: '/0/id',
    });
  });

  test('a throw is the problem, and text stays readable', async () => {
    const binary = await viewOf(new Uint8Array(3), { readers: [broken], mediaType: 'application/pdf' });
    expect(previewOf(binary, 600)).toBe('This PDF is encrypted.');
    expect(await read(binary)).toBe('[binary: application/pdf, 3 bytes]\nThis PDF is encrypted.');
    const text = await viewOf('words', { readers: [broken] });
    expect(await read(text)).toBe('words');
    expect(() => select(text, '')).toThrow('This PDF is encrypted.');
  });

  test('an abort is no problem of the payload', async () => {
    const signal = AbortSignal.abort(new Error('stopped'));
    await expect(viewOf('words', { readers: [broken], signal })).rejects.toThrow('stopped');
  });
});

test('past maxViewBytes it is paged and searched as text, and the rest names the option', async () => {
  const reader = { format: 'any', read: vi.fn() };
  const view = await viewOf('["ééééé"]', { maxViewBytes: 13, readers: [reader] });
  expect(view).toMatchObject({ isJson: true, hasValue: false });
  expect(await read(view, { search: 'ééééé' })).toBe('1 match\n1: ["ééééé"]');
  await expect(read(view, { path: '/0' })).rejects.toThrow('maxViewBytes');
  expect(previewOf(view, 600)).toContain('maxViewBytes');
  expect(reader.read).not.toHaveBeenCalled();
  expect((await viewOf('["ééééé"]', { maxViewBytes: 14 })).hasValue).toBe(true);
});

test('bytes that do not decode have a note', async () => {
  const view = await viewOf(Uint8Array.of(99, 0xe9), { mediaType: 'text/csv' });
  expect(previewOf(view, 600)).toBe(
    '1 line:\nc\ufffd\nNote: Some bytes are not valid utf-8, and are read as U+FFFD.',
  );
});

test('a preview, a search and a page agree on the lines', async () => {
  const texts = fc.array(fc.constantFrom('a', '\n', '\r\n', '\r', '😀', 'e\u0301', '\u2028'), {
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(texts, texts, async (before, after) => {
      const text = `${before.join('')}needle${after.join('')}`;
      const lines = text.match(/[^\n]*\n|[^\n]+/g);
      const at = lines.findIndex((line) => line.includes('needle'));
      const view = await viewOf(text);
      expect(parseInt(previewOf(view, 600))).toBe(lines.length);
      expect(await read(view, { search: 'absent' })).toContain(` in ${lines.length} line`);
      expect(await read(view, { search: 'needle', context: 0 })).toContain(`1 match\n${at + 1}: `);
      for (const line of [at + 1, at - lines.length])
        expect((await read(view, { line, lines: 1 })).replace(/\n\[more.*$/, '')).toBe(lines[at]);
    }),
    seeded,
  );
});

test('a preview is well-formed and within any limit', async () => {
  const texts = fc.oneof(fc.json(), fc.string({ unit: fc.constantFrom('😀', '\n', 'word '), size: 'large' }));
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 300 }), async (text, maxChars) => {
      const preview = previewOf(await viewOf(text), maxChars);
      expect(preview.length).toBeLessThanOrEqual(maxChars);
      expect(preview.isWellFormed()).toBe(true);
    }),
    seeded,
  );
});

describe('a JSON record that is labelled as a total', () => {
  const records = [...Array(9000).fill({ region: 'North', total: 1 }), { region: 'Total', total: 9000 }];

  test.each([
    ['/rows/9000', JSON.stringify({ rows: records })],
    ['/9000', records.map((row) => JSON.stringify(row)).join('\n')],
    ['/2', '[{"k":"a","n":5},{"k":"b","n":7},{"k":"Totaal","n":12}]'],
    ['/2', '[{"k":"Oslo","n":5},{"k":"Bodø","n":7},{"k":"North Total","n":12}]'],
    ['/0', '[["Grand total", "$12"], ["a", "$5"], ["b", "$7"]]'],
  ])('stays, and the preview names it as %s', async (pointer, text) => {
    const view = await viewOf(text);
    expect(previewOf(view, 600)).toContain(`Note: The record at ${pointer} is labelled`);
    expect(JSON.stringify(valueOf(view, pointer))).toMatch(/"(North )?Totaa?l"|"Grand total"/);
  });

  test.each([
    '{"sort":"total","rows":[{"total":1},{"total":2},{"total":3}]}',
    '{"columns":["region","year","Total"],"rows":[["a",1,2]]}',
    '[{"k":"Total Wine","n":1},{"k":"Possum","n":2},{"k":"Aldi","n":3}]',
    '[{"name":"id"},{"name":"day"},{"name":"total"}]',
  ])('is not found in %s', async (text) => expect((await viewOf(text)).notes).toEqual([]));
});
