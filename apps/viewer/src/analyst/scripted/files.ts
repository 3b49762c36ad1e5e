import { readUserMessage } from '../../wire/user-message.js';
import { attempt, type Script } from './script.js';
import type { LLMMessage } from '@af/agent';
import type { OpenedFile, Table } from '../tables/table.js';

export interface AttachedFile {
  readonly name: string;
  readonly ref: string;
  /** The name, with a number if several files of that name came together. */
  readonly label: string;
  /** How many questions ago it was attached. With 0, it came with this one. */
  readonly age: number;
}

/** A table that a question can be about. */
export interface Source {
  /** `sales.csv`, or `book.xlsx, Q1`. */
  readonly label: string;
  readonly file: AttachedFile;
  readonly table: Table;
}

export interface Opened {
  readonly sources: readonly Source[];
  /** For each file that has no table, why. */
  readonly problems: readonly string[];
}

/** Newest first. A file takes the place of any earlier one with its name. */
export function filesIn(messages: readonly LLMMessage[]): AttachedFile[] {
  const batches = messages
    .filter(({ role }) => role === 'user')
    .map((message) => readUserMessage(message).attachments)
    .reverse();
  const files: AttachedFile[] = [];
  for (const [age, batch] of batches.entries()) {
    const kept = batch.filter(({ name }) => !files.some((newer) => newer.name === name));
    for (const file of kept) {
      const namesakes = kept.filter(({ name }) => name === file.name);
      const label = namesakes.length > 1 ? `${file.name} (${namesakes.indexOf(file) + 1})` : file.name;
      files.push({ name: file.name, ref: file.ref, label, age });
    }
  }
  return files;
}

export function* open(files: readonly AttachedFile[]): Script<Opened> {
  const sources: Source[] = [];
  const problems: string[] = [];
  for (const file of files) {
    const { text, isError } = yield* attempt('open_file', { file: file.ref, name: file.name });
    if (isError) problems.push(text);
    else sources.push(...(JSON.parse(text) as OpenedFile).tables.map((table) => sourceOf(file, table)));
  }
  return { sources, problems };
}

function sourceOf(file: AttachedFile, table: Table): Source {
  return { label: table.name === undefined ? file.label : `${file.label}, ${table.name}`, file, table };
}
