/** Long enough for any real pointer and search term, and short enough to leave a page most of its room. */
const MAX_QUERY_CHARS = 800;
const CURSOR =
  /^(\d{1,15})(?:\.p([\w/~-]*))?(?:\.s([\w/~-]+))?(?:\.x([\w/~-]+))?(?:\.b([\w/~-]+))?(?:\.c(\d{1,16}))?(\.r)?(\.a)?$/;

/** Where an answer begins. A cursor holds all of it, so the model need repeat only the ref. */
export interface ReadPosition {
  /** In the text, or with `about` among the ranked passages. */
  readonly offset: number;
  readonly path?: string;
  readonly search?: string;
  readonly regex?: string;
  readonly about?: string;
  readonly context?: number;
  readonly raw?: boolean;
  readonly all?: boolean;
}

export function moreFooter(token: string): string {
  return `\n[more: cursor=${token}]`;
}

/** The footer that leads from this query's page to the one at `offset`. */
export function continuation(position: ReadPosition, offset: number): string {
  const { path, search, regex, about, context, raw, all } = position;
  const query = [
    path !== undefined && `.p${escape(path)}`,
    search && `.s${escape(search)}`,
    regex && `.x${escape(regex)}`,
    about && `.b${escape(about)}`,
    context !== undefined && `.c${context}`,
    raw && '.r',
    all && '.a',
  ]
    .filter(Boolean)
    .join('');
  if (query.length > MAX_QUERY_CHARS) throw new Error('That path or search is too long. Use a shorter one.');
  return moreFooter(`${offset}${query}`);
}

export function parseCursor(cursor: string): ReadPosition {
  const match = CURSOR.exec(cursor.trim());
  if (!match)
    throw new Error('That is not a cursor from read_artifact. Copy it exactly, or start without one.');
  const [, offset, path, search, regex, about, context, raw, all] = match;
  return {
    offset: Number(offset),
    path: path && unescape(path),
    search: search && unescape(search),
    regex: regex && unescape(regex),
    about: about && unescape(about),
    context: context ? Number(context) : undefined,
    raw: raw !== undefined,
    all: all !== undefined,
  };
}

export function isAboutCursor(cursor = ''): boolean {
  return CURSOR.test(cursor.trim()) && parseCursor(cursor).about !== undefined;
}

/** Keeps ordinary words as they are, which costs fewer tokens than base64 would. */
function escape(text: string): string {
  return text.replace(
    /[^\w/-]/g,
    (unit) => `~${unit.charCodeAt(0).toString(36).padStart(4, '0').replace(/^00/, '-')}`,
  );
}

function unescape(token: string): string {
  return token.replace(/~(?:-(\w\w)|(\w{4}))/g, (_all, short?: string, long?: string) =>
    String.fromCharCode(parseInt(short ?? long ?? '', 36)),
  );
}
