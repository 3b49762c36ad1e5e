import { open, type AttachedFile, type Opened } from './files.js';
import { filesHintedIn, filesNamedIn } from './vocabulary.js';
import type { Script } from './script.js';

/** This many files are tried in a search for one that has a table. */
const MAX_TRIED_FILES = 10;

/** Opens the files that a question is about: those that it names, or else the newest. */
export function* openMeantFiles(question: string, files: readonly AttachedFile[]): Script<Opened> {
  const named = filesNamedIn(question, files);
  if (named.length > 0) return yield* open(named);
  const newest = yield* openNewest(files);
  const hinted = filesHintedIn(question, files, newest.sources);
  return hinted.length > 0 ? yield* open(hinted) : newest;
}

/** A file with no table is reported to the question that it came with. A later question passes over it. */
function* openNewest(files: readonly AttachedFile[]): Script<Opened> {
  let newest: Opened | undefined;
  for (const age of new Set(files.slice(0, MAX_TRIED_FILES).map((file) => file.age))) {
    const opened = yield* open(files.filter((file) => file.age === age));
    if (age === 0) return opened;
    if (opened.sources.length > 0) return { ...opened, problems: [] };
    newest ??= opened;
  }
  return newest!;
}
