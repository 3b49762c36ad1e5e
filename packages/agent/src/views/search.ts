import { excerpt } from '../text/cut.js';
import { plural } from '../text/words.js';
import { continuation, type ReadPosition } from './cursor.js';
import { jsonHit } from './hits/json-hit.js';
import { Matches } from './hits/matches.js';
import { readable } from './hits/readable.js';
import { textHits, type Surroundings } from './hits/text-hit.js';
import type { Steps } from '../base/steps.js';
import type { Finder } from './hits/finder.js';
import type { Rewritten, Span } from './hits/rewrite.js';
import type { Hit } from './hits/window.js';
import type { Passage } from './passage.js';

/** Up to this many matches come with `DEFAULT_CONTEXT` lines. */
const FEW_MATCHES = 3;
const DEFAULT_CONTEXT = 2;
const MIN_RECORD_CHARS = 400;
const MAX_RECORD_CHARS = 2000;

const OUT_OF_TIME = '\nThe regex ran out of time, and the rest is not searched. Simplify it, or go on.';

const readables = new WeakMap<Passage, Rewritten>();

/** The count of all matches, then as many hits from `position` on as fit. `undefined` if there is no match. */
export function* searchPassage(
  passage: Passage,
  finder: Finder,
  position: ReadPosition,
  maxChars: number,
): Steps<string | undefined> {
  const source = passage.json()?.source ?? passage.text();
  const subject = readables.get(passage) ?? (yield* readable(source, jsonSpanOf(passage)));
  readables.set(passage, subject);
  yield;
  const matches = new Matches(finder, subject.text);
  const { count, isExact } = yield* matches.count();
  if (count === 0 && isExact) return undefined;

  function* nextMatchFrom(offset: number): Steps<number> {
    const next = offset < source.length ? yield* matches.firstFrom(subject.fromSource(offset)) : undefined;
    const start = next?.start ?? matches.stoppedAt;
    return offset < source.length && start !== undefined ? subject.toSource(start) : Infinity;
  }

  const context = position.context ?? (count <= FEW_MATCHES ? DEFAULT_CONTEXT : 0);
  const show = hitsIn(passage, source, count);
  const counted = `${isExact ? '' : 'At least '}${plural(count, 'match', 'matches')}`;
  const heading = count > 0 ? counted : 'The matches could not be counted in time.';
  const footerChars = continuation(position, source.length).length + (isExact ? 0 : OUT_OF_TIME.length);
  const pageRoom = maxChars - footerChars - heading.length - 1;
  let answer = heading;
  let shownUntil = -1;
  let found = yield* matches.firstFrom(subject.fromSource(position.offset));
  for (; found; found = yield* matches.firstFrom(matches.after(found))) {
    const match = { start: subject.toSource(found.start), end: subject.toSource(found.end) };
    if (match.end <= shownUntil) continue;
    const room = maxChars - footerChars - answer.length - 1;
    const hit = yield* show(match, {
      context,
      unshownFrom: shownUntil + 1,
      nextMatchFrom,
      maxChars: pageRoom,
    });
    if (hit.text.length > room && shownUntil >= 0) return answer + continuation(position, match.start);
    answer += `\n${excerpt(hit.text, 0, room)}`;
    shownUntil = Math.max(hit.shownUntil, match.end);
  }
  if (matches.stoppedAt === undefined) {
    if (shownUntil >= 0) return answer;
    if (count > 0) return `${answer}, before that line. Leave out line.`;
    return position.offset === 0 ? undefined : 'There is no match from there on.';
  }

  const reached = subject.toSource(matches.stoppedAt);
  if (reached <= position.offset)
    throw new Error('That regex is too slow for this text. Simplify it, or use search.');
  return answer + (isExact ? '' : OUT_OF_TIME) + continuation(position, reached);
}

/** Where in the source the JSON is. There may be prose around it. */
function jsonSpanOf(passage: Passage): Span | undefined {
  const json = passage.json();
  return json && { start: json.part.node.start - json.start, end: json.part.node.end - json.start };
}

function hitsIn(
  passage: Passage,
  source: string,
  count: number,
): (match: Span, around: Surroundings) => Steps<Hit> {
  const textHit = textHits(source);
  const [json, span] = [passage.json(), jsonSpanOf(passage)];
  if (!json || !span) return textHit;
  return function* (match, around) {
    if (match.start < span.start || match.start >= span.end) {
      const hit = yield* textHit(match, { ...around, context: 0 });
      return match.start < span.start ? { ...hit, shownUntil: Math.min(hit.shownUntil, span.start) } : hit;
    }
    const share = Math.min(Math.max(around.maxChars / count, MIN_RECORD_CHARS), MAX_RECORD_CHARS);
    const inDocument = { start: match.start + json.start, end: match.end + json.start };
    const hit = jsonHit(json.part, inDocument, Math.floor(Math.min(share, 0.8 * around.maxChars)));
    return { ...hit, shownUntil: hit.shownUntil - json.start };
  };
}
