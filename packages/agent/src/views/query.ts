/** What a call of `read_artifact` asks for, whether it is of one artifact or of several. */
import { continuation, parseCursor, type ReadPosition } from './cursor.js';
import { literalFinder, regexFinder, type Finder } from './hits/finder.js';
import { passageOf, plainPassage, type Passage } from './passage.js';
import { reach } from './reach.js';
import type { Ranking } from './ranking.js';
import type { View } from './view.js';

export type Query = Omit<ReadPosition, 'offset'>;

export interface ReadRequest extends Query {
  readonly line?: number;
  readonly lines?: number;
  readonly cursor?: string;
}

/** It has an offset if it goes on from a cursor. Some models send an empty string for each argument that they do not use. */
export function queryOf(request: ReadRequest): Query & { readonly offset?: number } {
  const { path, search, regex, about, context, raw, all, cursor } = request;
  if (cursor) return { ...parseCursor(cursor), ...(all && { all }) };
  if (search && regex && search !== regex) throw new Error('Give search or regex, not both.');
  if (about && (search || regex)) throw new Error(`Give about or ${regex ? 'regex' : 'search'}, not both.`);
  if (!search && !regex && !about) return { path, raw, all };
  const query = {
    path,
    raw,
    all,
    ...(about ? { about } : regex ? { regex } : { search }),
    ...(context !== undefined && { context: Math.min(Math.max(0, context), Number.MAX_SAFE_INTEGER) }),
  };
  // This refuses a term that is too long for a cursor, before any work is spent on it.
  continuation({ ...query, offset: 0 }, 0);
  return query;
}

export async function finderFor({ search, regex }: Query): Promise<Finder | undefined> {
  if (regex) return regexFinder(regex);
  return search ? literalFinder(search) : undefined;
}

export async function rankingFor(about: string): Promise<Ranking> {
  const { Ranking } = await import('./ranking.js');
  return new Ranking(about);
}

/** With a path into an archive, `raw` gives the member as it was written. */
export async function whatIsRead(
  given: View,
  query: Query,
  signal = new AbortController().signal,
): Promise<{ view: View; query: Query }> {
  if (!given.members || !query.path) return { view: (query.raw && given.raw) || given, query };
  const { view, pointer } = await reach(given, query.path, signal, query.raw ? 'raw' : 'value');
  return { view, query: { ...query, path: pointer } };
}

/** The view has a text. */
export function passageFor(view: View, { raw, path }: Query): Passage {
  return raw && path === undefined ? plainPassage(view.text!) : passageOf(view, path);
}
