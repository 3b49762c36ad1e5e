import { inTurns, type Steps } from '../base/steps.js';
import { shorten } from '../text/cut.js';
import { countLines } from '../text/lines.js';
import { plural } from '../text/words.js';
import { continuation, parseCursor, type ReadPosition } from './cursor.js';
import { literalFinder, regexFinder, type Finder } from './hits/finder.js';
import { Matches } from './hits/matches.js';
import { rewrittenNotice } from './notes.js';
import { offsetOfLine, readPage } from './page.js';
import { passageOf, plainPassage, type Passage } from './passage.js';
import { reach } from './reach.js';
import { searchPassage } from './search.js';
import type { View } from './view.js';

type Query = Omit<ReadPosition, 'offset'>;

export interface ReadRequest extends Query {
  readonly line?: number;
  readonly lines?: number;
  readonly cursor?: string;
}

/** A page or a search result, of at most `maxChars`. Throws what the model should read if there is none. */
export async function readView(
  given: View,
  request: ReadRequest,
  maxChars: number,
  signal?: AbortSignal,
): Promise<string> {
  const resumed = request.cursor ? parseCursor(request.cursor) : undefined;
  const { view, query } = await whatIsRead(given, resumed ?? queryOf(request), signal);
  if (view.text === undefined) return shorten([view.binary, view.problem].join('\n').trim(), maxChars);

  const find = await finderFor(query);
  const passage =
    query.raw && query.path === undefined ? plainPassage(view.text) : passageOf(view, query.path);
  const { line = 1, lines = 0 } = request;
  const offset =
    resumed?.offset ?? (find ? searchOffset(passage, query, line) : offsetOfLine(passage.text(), line));
  const text = (find && passage.json()?.source) ?? passage.text();
  if (offset > text.length) throw new Error('That cursor is from another artifact. Start without one.');
  const position = { ...query, offset };

  if (find) {
    const answer = await inTurns(searchPassage(passage, find, position, maxChars), signal);
    return answer ?? shorten(await inTurns(describeMiss(view, passage, query, find), signal), maxChars);
  }
  // Only a first page has it, so that the pages after it join up.
  const notice = view.raw && !resumed && query.path === undefined ? `${rewrittenNotice(view.format!)}\n` : '';
  return notice + readPage(text, position, maxChars - notice.length, Math.max(0, lines));
}

/** With a path into an archive, `raw` gives the member as it was written. */
async function whatIsRead(
  given: View,
  query: Query,
  signal = new AbortController().signal,
): Promise<{ view: View; query: Query }> {
  if (!given.members || !query.path) return { view: (query.raw && given.raw) || given, query };
  const { view, pointer } = await reach(given, query.path, signal, query.raw ? 'raw' : 'value');
  return { view, query: { ...query, path: pointer } };
}

/** Some models send an empty string for each argument that they do not use. */
function queryOf({ path, search, regex, context, raw }: ReadRequest): Query {
  if (search && regex && search !== regex) throw new Error('Give search or regex, not both.');
  if (!search && !regex) return { path, raw };
  return {
    path,
    raw,
    ...(regex ? { regex } : { search }),
    ...(context !== undefined && { context: Math.min(Math.max(0, context), Number.MAX_SAFE_INTEGER) }),
  };
}

async function finderFor(query: Query): Promise<Finder | undefined> {
  if (!query.search && !query.regex) return undefined;
  // This refuses a term that is too long for a cursor, before any work is spent on it.
  continuation({ ...query, offset: 0 }, 0);
  return query.regex ? regexFinder(query.regex) : literalFinder(query.search!);
}

/** JSON is searched in its source, where the lines of a selected array are its elements. */
function searchOffset(passage: Passage, { path }: Query, line: number): number {
  if (line === 0 || line === 1) return 0;
  const json = passage.json();
  if (!json || path === undefined || json.part.node.kind !== 'array')
    return offsetOfLine(json?.source ?? passage.text(), line);
  const { node } = json.part;
  if (line > node.size) throw new Error(`There is no line ${line}: it has ${plural(node.size, 'line')}.`);
  const position = line > 0 ? line - 1 : node.size + line;
  return position > 0 ? node.childAt(position).start - json.start : 0;
}

/** What was searched, and what to try. */
function* describeMiss(
  view: View,
  passage: Passage,
  { path, search, regex }: Query,
  find: Finder,
): Steps<string> {
  const term = regex ? `regex /${shorten(regex, 80)}/` : JSON.stringify(shorten(search!, 80));
  const lines = plural(countLines(passage.text()), 'line');
  const where = path ? ` at ${shorten(path, 80)}` : view.raw ? ` of ${view.format} read as text` : '';
  function* has(text: string | undefined): Steps<boolean> {
    return text !== undefined && (yield* new Matches(find, text).firstFrom(0)) !== undefined;
  }
  let advice = regex ? 'Try a looser pattern.' : 'Try a shorter term, or regex.';
  if (search && /[|\\]|\.[*+]/.test(search)) advice = 'search is literal: for a pattern, use regex.';
  if (path && (yield* has(view.text))) advice = 'There is one elsewhere: leave out path.';
  else if (yield* has(view.raw?.text ?? (passage.json() && view.text)))
    advice = 'The raw text has one: add raw: true.';
  return `0 matches for ${term} in ${lines}${where}, ignoring case. ${advice}`;
}
