import { blanked, type Entry, type Outline } from './entry.js';

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^(#{1,6}) +[^\s#]/;
const FRONT_MATTER_OR_COMMENT = /^---\n[^]*?\n---\n|<!--[^]*?(?:-->|$)/g;

/** The same lines, with those of fenced code left empty. */
export function withoutFencedCode(lines: readonly string[]): string[] {
  let opening: string | undefined;
  return lines.map((line) => {
    const fence = FENCE.exec(line)?.[1];
    if (!opening && !fence) return line;
    if (!opening) opening = fence;
    else if (fence?.startsWith(opening) && line.trim() === fence) opening = undefined;
    return '';
  });
}

/** The headings of Markdown, each with its `#` marks. The lines hold no fenced code. */
export function markdownOutline(lines: readonly string[]): Outline {
  const visible = lines.join('\n').replace(FRONT_MATTER_OR_COMMENT, blanked).split('\n');
  const entries = visible.flatMap((name, at): Entry[] => {
    const level = HEADING.exec(name)?.[1]?.length;
    return level ? [{ line: at + 1, name: name.trim(), level }] : [];
  });
  return { title: 'Headings', entries: areComments(entries, visible) ? [] : entries };
}

/** Scripts and settings begin a comment with the same mark. Theirs come in runs, seldom have levels, and stand right above code. */
function areComments(entries: readonly Entry[], lines: readonly string[]): boolean {
  if (lines[0]!.startsWith('#!') || entries.every(({ level }) => level === 1)) return true;
  return entries.some(({ line, level }, index) => {
    const next = entries[index + 1];
    const isInRun = next?.line === line + 1 && next.level === level;
    return isInRun || /^(?:#+$|[\w.-]+ ?=|[a-z_][\w.-]*:(?: \S+)?$|\[[\w.-]+\]$)/.test(lines[line] ?? '');
  });
}
