import fc from 'fast-check';
import { RE2JS } from 're2js';
import { afterEach, expect, test, vi } from 'vitest';
import { atOnce } from '../src/base/steps.js';
import { Automaton } from '../src/views/hits/automaton.js';
import { programOf } from '../src/views/hits/program.js';
import { readView } from '../src/views/read.js';
import { makeView } from '../src/views/view.js';

const WIDE = '.{0,200}timeout.{0,200}';
const log = (lines, every = 500) =>
  Array.from(
    { length: lines },
    (_, i) => `${i} ${'request served '.repeat(20)}${i % every ? 'ok' : 'timeout'}`,
  ).join('\n');
const viewOf = (data) =>
  makeView(
    { data, mediaType: 'text/plain' },
    { readers: [], maxViewBytes: Infinity, signal: new AbortController().signal },
  );

/** A clock that moves on each time that it is read, so that a limit of time is met after a fixed amount of work. */
function tickingClock(ms) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
}
afterEach(() => vi.restoreAllMocks());

test("the automaton finds what re2js's own matcher finds", () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        ...String.raw`a B k . 😀 é \n \s \w \d [^a] [a-c] \p{L} (?s:.) (?-i:a) ^ $ \b \B \A \z (?:)`.split(
          ' ',
        ),
      ),
      fc.array(tie('pattern'), { minLength: 2, maxLength: 3 }).map((parts) => parts.join('')),
      fc.tuple(tie('pattern'), tie('pattern')).map(([a, b]) => `(${a}|${b})`),
      fc
        .tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '*?', '+?', '??', '{2}', '{0,3}', '{1,2}?'))
        .map(([part, count]) => `(?:${part})${count}`),
    ),
  }));
  const characters = fc.array(fc.constantFrom(...'aaAbbc1 \n😀É\u212a'), { maxLength: 16 });
  fc.assert(
    fc.property(pattern, characters, (source, text) => {
      const compiled = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
      const [automaton, matcher] = [new Automaton(programOf(compiled)), compiled.matcher(text.join(''))];
      for (let skipped = 0; skipped <= text.length; skipped++) {
        const from = text.slice(0, skipped).join('').length;
        const expected = matcher.find(from) ? { start: matcher.start(), end: matcher.end() } : undefined;
        expect(atOnce(automaton.find(text.join(''), from))).toEqual(expected);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a match may be longer than many steps, and a pattern may have more moves than are remembered', () => {
  const find = (source, text) => atOnce(new Automaton(programOf(RE2JS.compile(source))).find(text, 0));
  expect(find('<[^>]*>', `ab<${'x'.repeat(100_000)}>c`)).toEqual({ start: 2, end: 100_004 });
  const bits = Array.from({ length: 3000 }, (_, i) => (i * 7919).toString(2)).join('');
  expect(find('1[01]{40}x', `${bits}1${'0'.repeat(40)}x`)).toEqual({
    start: bits.length,
    end: bits.length + 42,
  });
});

test('a wide pattern counts all its matches in 1 MB', async () => {
  const view = await viewOf(log(3300));
  tickingClock(0);
  expect(await readView(view, { regex: WIDE }, 8000)).toMatch(/^7 matches\n1: /);
});

test('timers run during a search, and an abort ends it', async () => {
  const view = await viewOf(log(3300));
  const stop = new AbortController();
  tickingClock(1);
  setTimeout(() => stop.abort(new Error('stopped')), 0);
  await expect(readView(view, { regex: WIDE }, 8000, stop.signal)).rejects.toThrow('stopped');
});

test('a search that runs out of time says so, and its cursors reach every match once', async () => {
  const view = await viewOf(log(110, 50));
  tickingClock(8);
  const pages = [await readView(view, { regex: WIDE, context: 0 }, 8000)];
  expect(pages[0]).toContain('ran out of time');
  for (let more; (more = /cursor=(\S+)\]$/.exec(pages.at(-1)));)
    pages.push(await readView(view, { cursor: more[1] }, 8000));
  expect(pages.join('\n').match(/^\d+:/gm)).toEqual(['1:', '51:', '101:']);
});

test('a search that gets nowhere in its time fails, and does not say that nothing matches', async () => {
  const view = await viewOf(log(1100));
  tickingClock(100);
  await expect(readView(view, { regex: '(?s).*never' }, 8000)).rejects.toThrow('too slow');
});
