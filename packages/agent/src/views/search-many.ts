/** One search of several artifacts. */
import { inTurns } from '../base/steps.js';
import { shorten } from '../text/cut.js';
import { plural } from '../text/words.js';
import { NOT_READ } from './join-members.js';
import {
  finderFor,
  passageFor,
  queryOf,
  rankingFor,
  whatIsRead,
  type Query,
  type ReadRequest,
} from './query.js';
import { searchPassage } from './search.js';
import type { Passage } from './passage.js';
import type { View } from './view.js';

/** No further artifact is begun after this long. */
const MAX_SEARCH_MS = 20_000;
/** Room for a count, one hit and a cursor. */
const MIN_SHARE_CHARS = 500;
const MAX_NAMED_UNSEARCHED = 3;

export interface Searched {
  readonly ref: string;
  /** `undefined` if it cannot be had. Views are asked for one at a time and not kept, since together they may be huge. */
  view(): Promise<View | undefined>;
}

/** Writes the answer in at most this many characters. */
export type Answer = (maxChars: number) => Promise<string>;

interface Search {
  look(passage: Passage, artifact: Searched): Promise<void>;
  readonly answer: Answer;
}

/** The request has `about`, `search` or `regex`, or the cursor of an `about`. */
export async function searchMany(
  artifacts: readonly Searched[],
  request: ReadRequest,
  signal: AbortSignal,
): Promise<Answer> {
  const asked = queryOf(request);
  if (request.cursor && !asked.about)
    throw new Error('Pass that cursor with only the ref that it stood under.');
  if (request.line && request.line !== 1) throw new Error('line goes with one ref. Leave it out.');
  const query = { ...asked, path: asked.path || undefined };
  const search = await (query.about ? rankingSearch(query, signal) : matchingSearch(query, signal));
  const unsearched: string[] = [];
  const partlyRead: string[] = [];
  const deadline = performance.now() + MAX_SEARCH_MS;
  for (const artifact of artifacts) {
    const view = performance.now() < deadline ? await artifact.view() : undefined;
    const passage = await passageIn(view, query, signal);
    if (view?.members && view.notes.some((note) => note.includes(NOT_READ))) partlyRead.push(artifact.ref);
    if (passage) await search.look(passage, artifact);
    else unsearched.push(artifact.ref);
    // Many short searches must not add up to one long stall.
    await new Promise((resolve) => setTimeout(resolve, 0));
    signal.throwIfAborted();
  }
  const heading =
    describeReach(artifacts.length, unsearched) +
    (partlyRead.length > 0 ? `Some files in ${namesOf(partlyRead)} are not read. ` : '');
  return async (maxChars) => shorten(heading + (await search.answer(maxChars - heading.length)), maxChars);
}

function describeReach(count: number, unsearched: readonly string[]): string {
  const searched = `Searched ${plural(count - unsearched.length, 'artifact')}`;
  if (unsearched.length === 0) return `${searched}. `;
  return `${searched}, but not ${namesOf(unsearched)}: search one alone to see why. `;
}

function namesOf(refs: readonly string[]): string {
  const more = refs.length - MAX_NAMED_UNSEARCHED;
  return refs.slice(0, MAX_NAMED_UNSEARCHED).join(' ') + (more > 0 ? ` and ${more} more` : '');
}

async function passageIn(
  given: View | undefined,
  asked: Query,
  signal: AbortSignal,
): Promise<Passage | undefined> {
  if (!given) return undefined;
  try {
    const { view, query } = await whatIsRead(given, asked, signal);
    return view.text === undefined ? undefined : passageFor(view, query);
  } catch {
    // It has nothing at the path, and is named among those that were not searched.
    signal.throwIfAborted();
    return undefined;
  }
}

async function rankingSearch(query: Query & { offset?: number }, signal: AbortSignal): Promise<Search> {
  const ranking = await rankingFor(query.about!);
  return {
    look: (passage, { ref }) => inTurns(ranking.add(passage, ref), signal),
    answer: (maxChars) => inTurns(ranking.page({ offset: 0, ...query }, maxChars), signal),
  };
}

/** Each artifact that has a match gets an equal share of the answer. Those for which that leaves no room are only named. */
async function matchingSearch(query: Query, signal: AbortSignal): Promise<Search> {
  const finder = (await finderFor(query))!;
  const position = { ...query, context: query.context ?? 0, offset: 0 };
  const hitsIn = (passage: Passage, maxChars: number): Promise<string | undefined> =>
    inTurns(searchPassage(passage, finder, position, maxChars), signal);
  const found: { artifact: Searched; brief: string }[] = [];

  async function answer(maxChars: number): Promise<string> {
    if (found.length === 0) return '0 matches, ignoring case. Try a shorter term, or about.';
    let text = `Found in ${found.length}:`;
    for (const [index, { artifact, brief }] of found.entries()) {
      const left = found.slice(index).map((each) => each.artifact.ref);
      const room = maxChars - text.length;
      const share = Math.floor(room / left.length) - `\n\n${artifact.ref}: `.length;
      const passage =
        share > MIN_SHARE_CHARS && hasMore(brief) && (await passageIn(await artifact.view(), query, signal));
      const group = `\n\n${artifact.ref}: ${(passage && (await hitsIn(passage, share))) || brief}`;
      const roomForNames = left.length > 1 ? Math.min(alsoIn(left.slice(1)).length, maxChars / 2) : 0;
      if (group.length > room - roomForNames) return text + alsoIn(left, room);
      text += group;
    }
    return text;
  }

  return {
    answer,
    async look(passage, artifact) {
      const brief = await hitsIn(passage, MIN_SHARE_CHARS);
      if (brief) found.push({ artifact, brief });
    },
  };
}

/** Whether more room may show more: it ends in a cursor, or something in it is cut. */
function hasMore(brief: string): boolean {
  return brief.length > MIN_SHARE_CHARS / 2 || brief.endsWith(']') || brief.includes('…');
}

function alsoIn(refs: readonly string[], maxChars = Infinity): string {
  const [start, rest] = ['\n\nAlso in:', (count: number): string => ` (+${count} more)`];
  const room = maxChars - start.length - rest(refs.length).length;
  const named = refs.slice(0, Math.max(0, Math.floor(room / (refs[0]!.length + 1))));
  return [start, ...named].join(' ') + (named.length < refs.length ? rest(refs.length - named.length) : '');
}
