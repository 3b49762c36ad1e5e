import type { Entry, Outline } from './entry.js';

const GIT_HEADER = /^diff --git (?:"?[a-z]\/)?(.{1,500}?)"? (?:"?[a-z]\/)?\1"?$/;
const NEW_NAME = /^(?:rename|copy) to (.+)/;
/** A new name follows its header after the modes, the similarity and the old name. */
const MAX_HEADER_LINES = 6;

/** The files of a unified diff. */
export function diffOutline(lines: readonly string[]): Outline {
  const isFromGit = lines.some((line) => line.startsWith('diff --git '));
  const entries: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    const name = isFromGit ? gitFileAt(lines, at) : plainFileAt(lines, at);
    if (name) entries.push({ line: at + 1, name, level: 1 });
  }
  const bare = entries.map((entry) => ({ ...entry, name: entry.name.replace(/.*\//, '') }));
  return { title: 'Files', entries, shorter: { title: 'Files, without folders', entries: bare } };
}

function gitFileAt(lines: readonly string[], at: number): string | undefined {
  if (!lines[at]!.startsWith('diff --git ')) return undefined;
  const named =
    GIT_HEADER.exec(lines[at]!) ??
    lines
      .slice(at + 1, at + MAX_HEADER_LINES)
      .map((line) => NEW_NAME.exec(line))
      .find(Boolean);
  return named?.[1];
}

function plainFileAt(lines: readonly string[], at: number): string | undefined {
  if (!lines[at]!.startsWith('--- ')) return undefined;
  if (!lines[at + 1]?.startsWith('+++ ') || !lines[at + 2]?.startsWith('@@ -')) return undefined;
  const [before, after] = [lines[at]!, lines[at + 1]!].map((line) => line.slice(4).split('\t')[0]);
  return after === '/dev/null' ? before : after;
}
