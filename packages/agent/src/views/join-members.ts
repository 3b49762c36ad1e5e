/** The view of an archive or a mail, from those of its members. */
import { shorten } from '../text/cut.js';
import { plural } from '../text/words.js';
import { exactJson } from './json/long-integers.js';
import type { ArtifactView } from './reader.js';

const MAX_NAMED = 3;
const MAX_OUTLINED = 100;
const MAX_NAME_CHARS = 100;
const LEAVES_FOLDER = /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.[/\\]/i;

/** What one member adds. */
export interface MemberPart {
  readonly name: string;
  readonly text: string;
  /** Its value, if it has one besides its text. */
  readonly json?: string;
  readonly notes: readonly string[];
  readonly isLossy?: boolean;
  readonly mayBeReadLater?: boolean;
}

export function joinMembers(own: ArtifactView, parts: readonly MemberPart[]): ArtifactView {
  const { text, membersKey, notes = [], outline = [] } = own;
  const fields = parts.map(
    ({ name, text, json }) => `${JSON.stringify(name)}:${json ?? JSON.stringify(text)}`,
  );
  const members = `{${fields.join(',')}}`;
  const texts = parts.map(({ name, text }) => `--- ${oneLine(name)} ---\n${text.replace(/\r?\n$/, '')}`);
  const names = parts.slice(0, MAX_OUTLINED).map(({ name }) => shortName(name));
  return {
    text: (text ? [text, ...texts] : texts).join('\n'),
    json: membersKey === undefined ? members : withField(own, membersKey, members),
    notes: [...notes, ...notesOn(parts)],
    outline:
      parts.length > 0 ? [...outline, `${plural(parts.length, 'file')}: ${names.join(', ')}`] : outline,
  };
}

function withField({ json, value = {} }: ArtifactView, key: string, field: string): string {
  const others = (json ?? exactJson(value).json).trim().slice(1, -1).trim();
  return `{${others}${others && ','}${JSON.stringify(key)}:${field}}`;
}

/** Each note once, however many members have it. */
function notesOn(parts: readonly MemberPart[]): string[] {
  const namesByNote = new Map<string, string[]>();
  for (const { name, notes } of parts) {
    const onName = LEAVES_FOLDER.test(name)
      ? ['The name leads out of the archive. Nothing was unpacked to disk.']
      : [];
    for (const note of [...notes, ...onName]) {
      if (!namesByNote.has(note)) namesByNote.set(note, []);
      namesByNote.get(note)!.push(name);
    }
  }
  const notes = Array.from(namesByNote, ([note, names]) => {
    const named =
      names.length > MAX_NAMED
        ? `${shortName(names[0]!)} and ${names.length - 1} more`
        : names.map(shortName).join(', ');
    return `${named}: ${note}`;
  });
  // Only the first few notes are shown, and a missing file matters most.
  return notes.sort((a, b) => Number(b.includes(NOT_READ)) - Number(a.includes(NOT_READ)));
}

/** Begins the note on a member that is only listed. */
export const NOT_READ = 'Not read.';

function oneLine(name: string): string {
  return name.replace(/[\r\n]/g, ' ');
}

function shortName(name: string): string {
  return shorten(oneLine(name), MAX_NAME_CHARS);
}
