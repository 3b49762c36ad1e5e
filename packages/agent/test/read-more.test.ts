import { inMemoryArtifacts } from '@af/artifacts-memory';
import { createClaimCheck } from '@af/agent/claim-check';
import { describe, expect, test } from 'vitest';
import { scope } from './support.js';

function session(options = {}, host = {}) {
  const store = inMemoryArtifacts();
  const claimCheck = createClaimCheck({ store, ...options });
  const conversation = claimCheck.open(scope, host);
  const run = (name, args, result, step) => conversation.run({ id: 'call', name, args }, () => result, step);
  return {
    claimCheck,
    store,
    place: async (result) => (await run('load', {}, result)).ticket,
    read: async (args, step) => (await run('read_artifact', args, undefined, step)).text,
    put: async (data, more) =>
      (await store.put(scope, { kind: 'test/data', mediaType: 'text/plain', data, ...more })).meta.ref,
  };
}
const cursorIn = (text) => /\[more: cursor=(\S+)\]/.exec(text)?.[1];
const essay = (chars) => 'The quick brown fox jumps over the lazy dog.\n'.repeat(chars / 45);
const among = (filler, clause) =>
  Array.from({ length: 60 }, (_, i) => (i === 41 ? clause : `${i}. ${filler}`).padEnd(160, ' -')).join(
    '\n\n',
  );

describe('all', () => {
  test('gives a text of 35 KB in one call, as its ticket says', async () => {
    const { place, read } = session();
    const { ref, reason } = await place(essay(35_000));
    expect(reason).toMatch(/ read_artifact with all: true shows it whole \(about \d{4} tokens\)\.$/);
    expect(await read({ ref, all: true })).toBe(essay(35_000));
  });

  test.each([
    ['its length', essay(60_000), {}, {}, 38_000],
    ['maxReadChars', essay(35_000), { maxReadChars: 20_000 }, {}, 20_000],
    ['maxToolResultChars', essay(35_000), {}, { maxToolResultChars: 9000 }, 9000],
    ['history', essay(35_000), { history: { maxTokens: 6000 } }, {}, 15_000],
    ['the cost of Chinese', '许可证在违约之后终止。\n'.repeat(3000), {}, {}, 30_000],
  ])('is not promised where %s forbids it, and its pages join up', async (_, text, options, host, most) => {
    const { place, read } = session(options, host);
    const { ref, reason } = await place(text);
    expect(reason).not.toContain('all');
    const pages = [await read({ ref, all: true })];
    while (cursorIn(pages.at(-1))) pages.push(await read({ ref, cursor: cursorIn(pages.at(-1)) }));
    expect(pages.map((page) => page.replace(/\n\[more: .*$/, '')).join('')).toBe(text);
    for (const page of pages) expect(page.length).toBeLessThanOrEqual(most);
    for (const page of pages.slice(0, -1)) expect(page.length).toBeGreaterThan(most / 2);
  });
});

describe('about', () => {
  test.each([
    [
      'cure fix breach violation days',
      'You may copy the work on any day.',
      'You have cured the violations within 30 days.',
    ],
    [
      'Frist Verstoß heilen',
      'Sie dürfen das Werk kopieren.',
      'Verstöße sind binnen der Heilungsfrist zu beheben.',
    ],
    ['纠正违约的期限', '您可以复制本作品的副本。', '被许可人应在三十日内纠正其违约行为。'],
    ['read limit', 'const other = 1;', 'const maxReadLimit = 2;'],
  ])('ranks the clause first for "%s", with its line', async (about, filler, clause) => {
    const { put, read } = session();
    const answer = await read({ ref: await put(among(filler, clause)), about });
    expect(answer.split('\n\n')[1]).toContain(`line 83: ${clause}`);
  });

  test('names the pointer of a record, and the line within a long string', async () => {
    const { place, read } = session();
    const documents = Array.from({ length: 30 }, (_, i) => ({
      owner: { name: i === 7 ? 'Ingrid Haugen' : 'Nobody' },
      body: among('Nothing happened.', i === 22 ? 'Haugen signed it.' : 'Nobody did.'),
    }));
    const answer = await read({ ref: (await place(documents)).ref, about: 'Haugen zebra' });
    expect(answer).toContain('2 passages with some of the words, best first. Not found: zebra.');
    expect(answer).toContain('\n/7/owner: {"name":"Ingrid Haugen"}');
    expect(answer).toContain('\n/22/body line 83: Haugen signed it.');
  });

  test('goes on from its cursor, also in every artifact', async () => {
    const { put, read } = session();
    for (let i = 0; i < 7; i++) await put(`A heron, number ${i}.`);
    const first = await read({ about: 'herons' });
    const numbers = (first + (await read({ cursor: cursorIn(first) }))).match(/number \d/g);
    expect(new Set(numbers).size).toBe(7);
    expect(numbers).toHaveLength(7);
  });

  test('lets other work go on, and stops at an abort', async () => {
    const { put, read } = session();
    const ref = await put(essay(8_000_000));
    await read({ ref, lines: 1 });
    await read({ ref: await put('fox'), about: 'fox' });
    const stop = new AbortController();
    setTimeout(() => stop.abort(new Error('Stopped.')), 0);
    await expect(read({ ref, about: 'fox' }, { signal: stop.signal })).rejects.toThrow('Stopped.');
  });
});

describe('a search of several artifacts', () => {
  const asks = [{ search: 'ingrid haugen' }, { regex: 'hau+gen' }, { about: 'Haugen' }];

  test.each(asks)(
    'by %o names the ref and place of each hit, and none of the host’s records',
    async (ask) => {
      const { put, read } = session();
      const text = await put('one\nby Ingrid\n   Haugen');
      const json = await put([{ id: 1 }, { by: 'Ingrid Haugen' }], { mediaType: 'application/json' });
      for (let i = 0; i < 48; i++) await put(`Result ${i}`);
      await put('Ingrid Haugen', { kind: 'recording/run' });
      const answer = await read(ask);
      expect(answer).toMatch(/^Searched 50 artifacts\./);
      expect(answer.match(/art_\w+/g).sort()).toEqual([text, json].sort());
      expect(answer).toMatch(new RegExp(`${text}(: 1 match\n[23]| line 1): `));
      expect(answer).toMatch(new RegExp(`${json}(: 1 match\n| )/1: `));
    },
  );

  test.each(asks)('by %o shows no ref that was not named, with list: false', async (ask) => {
    const { put, read } = session({ list: false });
    const [one, two] = [await put('Ingrid Haugen'), await put('Nobody'), await put('Ingrid Haugen')];
    expect((await read({ ...ask, ref: `${one} ${two}` })).match(/art_\w+/g)).toEqual([one]);
    expect(await read(ask)).toBe('read_artifact did not run: "ref" must be an art_ ref.');
  });

  test('names every artifact with a match within its limit, and those that it could not search', async () => {
    const { put, read } = session();
    const refs = [];
    for (let i = 0; i < 50; i++) refs.push(await put(essay(4500)));
    const binary = await put(new Uint8Array([0, 1]), { mediaType: 'application/octet-stream' });
    const answer = await read({ search: 'fox' });
    expect(answer.length).toBeLessThanOrEqual(8000);
    expect(answer).toContain(`but not ${binary}`);
    for (const ref of refs) expect(answer).toContain(ref);
    const page = await read({ ref: refs.at(-1), cursor: cursorIn(answer) });
    expect(page).toMatch(/^100 matches\n(?!1:)/);
  });

  test('is shelved like any page', () => {
    const { claimCheck } = session({ history: { maxTokens: 1000 } });
    const messages = [1, 2, 3].flatMap((id) => [
      {
        role: 'assistant',
        content: '',
        toolCalls: [{ id: `${id}`, name: 'read_artifact', args: { about: 'fox' } }],
      },
      { role: 'tool', toolCallId: `${id}`, content: essay(2700) },
    ]);
    expect(claimCheck.shelve(messages)[1].content).toBe('[read_artifact result shelved, 2700 chars]');
  });
});

test('the listing tells apart the results of one tool, and neither it nor a refusal names the host’s records', async () => {
  const { place, put, read } = session();
  for (const city of ['Paris', 'Lyons']) await place({ notice: essay(450), city, text: essay(9000) });
  const hidden = await put('{}', { kind: 'recording/run' });
  const lines = (await read({})).split('\n');
  expect(lines).toEqual([
    expect.stringContaining('"city":"Lyons"'),
    expect.stringContaining('"city":"Paris"'),
  ]);
  expect(await read({ ref: `art_${'a'.repeat(22)}` })).not.toContain(hidden);
});

test('the listing has each artifact once, however many of the host’s records lie between them', async () => {
  const { put, read } = session({ maxInlineChars: 2000 });
  const refs = [];
  for (let i = 0; i < 20; i++) {
    refs.unshift(await put('text'));
    for (let j = 0; j < i; j++) await put('{}', { kind: 'recording/call' });
  }
  const pages = [await read({})];
  while (cursorIn(pages.at(-1))) pages.push(await read({ cursor: cursorIn(pages.at(-1)) }));
  expect(pages.join('\n').match(/^art_\w+/gm)).toEqual(refs);
});

test('file is neither offered nor taken where the host makes no copies', async () => {
  const { claimCheck, put, read } = session();
  expect(JSON.stringify(claimCheck.tools)).not.toContain('file');
  expect(await read({ ref: await put('text'), file: true })).toContain('did not run');
});

describe('an outline', () => {
  const outlineOf = async (...lines) =>
    (await session().place(lines.join('\n') + '\n'.repeat(9000))).preview.match(/^.*, by line: .*/m)?.[0];

  test('names the files of a diff', async () => {
    const hunk = ['@@ -1 +1 @@', '-diff --git a/no b/no', '+```'];
    expect(
      await outlineOf(
        'diff --git a/src/a b.ts b/src/a b.ts',
        ...hunk,
        'diff --git a/x b/y',
        'rename from x',
        'rename to y',
      ),
    ).toBe('Files, by line: 1 src/a b.ts; 5 y');
  });

  test('names headings, but none in code, front matter or a comment', async () => {
    const lines = [
      '---',
      '# no',
      '---',
      '# Title',
      '````sh',
      '```',
      '## no',
      '````',
      '<!--',
      '## no',
      '-->',
      '## Use',
    ];
    expect(await outlineOf(...lines)).toBe('Headings, by line: 4 # Title; 12 ## Use');
  });

  test.each([
    [
      'TypeScript',
      [
        'export class A {}',
        'const b = /`/, c = `${`',
        'function no() {}',
        '`}`;',
        '/*',
        'class No {}',
        '*/',
        'type D = 1;',
      ],
      '1 A; 2 b; 8 D',
    ],
    [
      'Python',
      [
        'import os',
        '## Part',
        'def a():',
        "    '''",
        'def no():',
        "    '''",
        'class B:',
        '    def no(self):',
      ],
      '3 a; 7 B',
    ],
    [
      'Go',
      [
        'package main',
        'var a = `\\`',
        'func (s *S[T]) Run() {',
        '_ = `',
        'func no() {',
        '`}',
        'type S struct{}',
      ],
      '2 a; 3 S.Run; 7 S',
    ],
  ])('names what %s declares, but nothing in a string or a comment', async (_, lines, names) => {
    expect(await outlineOf(...lines)).toBe(`Top-level names, by line: ${names}`);
  });

  test.each([
    [['#!/bin/sh', '## Build', 'make', '## Test', 'make test']],
    [['## Server', 'port: 80', '', '## Client', 'retries: 3']],
    [['class actions are costly.', 'type in your name', 'function of the state (in short)', 'export goods']],
  ])('is not given for %j', async (lines) => {
    expect(await outlineOf(...lines)).toBeUndefined();
  });
});
