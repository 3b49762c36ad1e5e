import { inTurns, type Steps } from '../base/steps.js';
import { shorten } from '../text/cut.js';
import { countLines } from '../text/lines.js';
import { plural } from '../text/words.js';
import { Matches } from './hits/matches.js';
import { describeNotes, rewrittenNotice } from './notes.js';
import { offsetOfLine, readPage } from './page.js';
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
import type { Finder } from './hits/finder.js';
import type { Passage } from './passage.js';
import type { View } from './view.js';

/**
 * Returns a page of the view or a search result, of at most `maxChars` characters. If the request cannot be answered,
 * throws an error whose message is written for the model.
 */
export async function readView(
  given: View,
  request: ReadRequest,
  maxChars: number,
  signal?: AbortSignal,
): Promise<string> {
  const { offset: cursorOffset, ...asked } = queryOf(request);
  const { view, query } = await whatIsRead(given, asked, signal);
  if (view.text === undefined) return shorten([view.binary, view.problem].join('\n').trim(), maxChars);

  const find = await finderFor(query);
  const passage = passageFor(view, query);
  if (query.about) {
    const ranking = await rankingFor(query.about);
    await inTurns(ranking.add(passage), signal);
    return inTurns(ranking.page({ ...query, offset: cursorOffset ?? 0 }, maxChars), signal);
  }
  const { line = 1, lines = 0 } = request;
  const offset =
    cursorOffset ?? (find ? searchOffset(passage, query, line) : offsetOfLine(passage.text(), line));
  const text = (find && passage.json()?.source) ?? passage.text();
  if (offset > text.length) throw new Error('That cursor is from another artifact. Start without one.');
  const position = { ...query, offset };

  if (find) {
    const answer = await inTurns(searchPassage(passage, find, position, maxChars), signal);
    return answer ?? shorten(await inTurns(describeNoMatches(view, passage, query, find), signal), maxChars);
  }
  // Only the first page gets the notice, so that consecutive pages can be joined into the exact text.
  const notice = cursorOffset === undefined && query.path === undefined ? noticeBefore(view) : '';
  return notice + readPage(text, position, maxChars - notice.length, Math.max(0, lines));
}

/**
 * Returns the line that tells the model that the text is a reader's conversion of the stored data, or '' if it is not.
 */
export function noticeBefore({ raw, format }: View): string {
  return raw ? `${rewrittenNotice(format!)}\n` : '';
}

/**
 * Returns the offset at which a search from `line` starts. JSON is searched in its source text. If the path selects an
 * array, `line` counts its elements instead of the lines of the source.
 */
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

/** Builds the message for a search with no matches. It says what was searched and what to try next. */
function* describeNoMatches(
  view: View,
  passage: Passage,
  { path, search, regex }: Query,
  find: Finder,
): Steps<string> {
  const term = regex ? `regex /${shorten(regex, 80)}/` : JSON.stringify(shorten(search!, 80));
  const lines = plural(countLines(passage.text()), 'line');
  const where = path ? ` at ${shorten(path, 80)}` : view.raw ? ` of ${view.format} read as text` : '';
  function* hasMatchIn(text: string | undefined): Steps<boolean> {
    yield;
    return text !== undefined && (yield* new Matches(find, text).firstFrom(0)) !== undefined;
  }
  let advice = regex ? 'Try a looser pattern.' : 'Try a shorter term, about or regex.';
  if (search && /[|\\]|\.[*+]/.test(search)) advice = 'search is literal: for a pattern, use regex.';
  if (path && (yield* hasMatchIn(view.text))) advice = 'There is one elsewhere: leave out path.';
  else if (yield* hasMatchIn(view.raw?.text ?? (passage.json() && view.text)))
    advice = 'The raw text has one: add raw: true.';
  // What is sought may be in a page or a file that was not read.
  const notes = view.raw || view.isLossy ? describeNotes(view.notes) : '';
  return `0 matches for ${term} in ${lines}${where}, ignoring case. ${advice}${notes && `\n${notes}`}`;
}
