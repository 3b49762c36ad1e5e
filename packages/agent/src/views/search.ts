import { excerpt } from '../text/cut.js';
import { plural } from '../text/words.js';
import { continuation, type ReadPosition } from './cursor.js';
import { jsonHit } from './hits/json-hit.js';
import { readable } from './hits/readable.js';
import { textHits, type Surroundings } from './hits/text-hit.js';
import type { Finder } from './hits/finder.js';
import type { Rewritten, Span } from './hits/rewrite.js';
import type { Hit } from './hits/window.js';
import type { Passage } from './passage.js';

/** Up to this many matches come with `DEFAULT_CONTEXT` lines. */
const FEW_MATCHES = 3;
const DEFAULT_CONTEXT = 2;
/** Up to this many matches are kept from the count, and not looked for again. */
const MAX_KEPT_MATCHES = 1000;
/** Each match of a regex is found in linear time, but finding them all need not be. */
const MAX_REGEX_COUNT_MS = 2000;
const MIN_RECORD_CHARS = 400;
const MAX_RECORD_CHARS = 2000;

const readables = new WeakMap<Passage, Rewritten>();

/** The count of all matches, then as many hits from `position` on as fit. `undefined` if there is no match. */
export function searchPassage(
  passage: Passage,
  find: Finder,
  position: ReadPosition,
  maxChars: number,
): string | undefined {
  const source = passage.json()?.source ?? passage.text();
  const footerChars = continuation(position, source.length).length;
  const subject = readables.get(passage) ?? readable(source, jsonSpanOf(passage));
  readables.set(passage, subject);
  const { count, isExact, all } = countMatches(find(subject.text, 0), position.regex !== undefined);
  if (count === 0) return undefined;

  function* matchesFrom(offset: number): Generator<Span, undefined> {
    const from = subject.fromSource(offset);
    for (const { start, end } of all?.filter((match) => match.start >= from) ?? find(subject.text, from))
      yield { start: subject.toSource(start), end: subject.toSource(end) };
  }
  const nextMatchFrom = (offset: number): number =>
    (offset < source.length ? matchesFrom(offset).next().value?.start : undefined) ?? Infinity;

  const context = position.context ?? (count <= FEW_MATCHES ? DEFAULT_CONTEXT : 0);
  const show = hitsIn(passage, source, count);
  let answer = `${isExact ? '' : 'At least '}${plural(count, 'match', 'matches')}`;
  const pageRoom = maxChars - footerChars - answer.length - 1;
  let shownUntil = -1;
  for (const match of matchesFrom(position.offset)) {
    if (match.end <= shownUntil) continue;
    const room = maxChars - footerChars - answer.length - 1;
    const hit = show(match, { context, unshownFrom: shownUntil + 1, nextMatchFrom, maxChars: pageRoom });
    if (hit.text.length > room && shownUntil >= 0) return answer + continuation(position, match.start);
    answer += `\n${excerpt(hit.text, 0, room)}`;
    shownUntil = Math.max(hit.shownUntil, match.end);
  }
  return shownUntil < 0 ? `${answer}, before that line. Leave out line.` : answer;
}

function countMatches(
  matches: Iterable<Span>,
  isTimed: boolean,
): { count: number; isExact: boolean; all?: Span[] } {
  const deadline = performance.now() + MAX_REGEX_COUNT_MS;
  const kept: Span[] = [];
  let count = 0;
  for (const match of matches) {
    if (++count <= MAX_KEPT_MATCHES) kept.push(match);
    if (isTimed && count > FEW_MATCHES && performance.now() > deadline) return { count, isExact: false };
  }
  return { count, isExact: true, ...(count === kept.length && { all: kept }) };
}

/** Where in the source the JSON is. There may be prose around it. */
function jsonSpanOf(passage: Passage): Span | undefined {
  const json = passage.json();
  return json && { start: json.part.node.start - json.start, end: json.part.node.end - json.start };
}

function hitsIn(passage: Passage, source: string, count: number): (match: Span, around: Surroundings) => Hit {
  const textHit = textHits(source);
  const [json, span] = [passage.json(), jsonSpanOf(passage)];
  if (!json || !span) return textHit;
  return (match, around) => {
    if (match.start < span.start || match.start >= span.end) {
      const hit = textHit(match, { ...around, context: 0 });
      return match.start < span.start ? { ...hit, shownUntil: Math.min(hit.shownUntil, span.start) } : hit;
    }
    const share = Math.min(Math.max(around.maxChars / count, MIN_RECORD_CHARS), MAX_RECORD_CHARS);
    const inDocument = { start: match.start + json.start, end: match.end + json.start };
    const hit = jsonHit(json.part, inDocument, Math.floor(Math.min(share, 0.8 * around.maxChars)));
    return { ...hit, shownUntil: hit.shownUntil - json.start };
  };
}
