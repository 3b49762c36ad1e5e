/** Every word that the scripted analyst knows. */
import { splitPhrases, type Entry, type Phrase } from './phrases.js';
import type { Aggregate } from '../../wire/form.js';
import type { Column } from '../tables/table.js';
import type { AttachedFile, Source } from './files.js';

export type Meaning =
  | { readonly role: 'aggregate'; readonly aggregate: Aggregate }
  | { readonly role: 'column'; readonly column: Column }
  | { readonly role: 'by' | 'of' | 'file' | 'table' | 'filler' };

const AGGREGATE_NAMES: Record<Aggregate, readonly string[]> = {
  count: ['count', 'number of rows'],
  total: ['total', 'sum'],
  average: ['average', 'avg', 'mean'],
  median: ['median'],
  minimum: ['minimum', 'min'],
  maximum: ['maximum', 'max'],
};
const BEFORE_A_FILE = ['in', 'of', 'from'];
const FILLERS = ['what', "what's", 'is', 'are', 'the', 'a', 'show', 'me', 'chart', 'plot', 'rows', 'please'];

/** One object, so that a sheet with its file's name has one meaning. */
const FILE: Meaning = { role: 'file' };

const GRAMMAR: readonly Entry<Meaning>[] = [
  ...Object.entries(AGGREGATE_NAMES).flatMap(([aggregate, names]) =>
    entries(names, { role: 'aggregate', aggregate: aggregate as Aggregate }),
  ),
  ...entries(['by', 'per'], { role: 'by' }),
  ...entries(BEFORE_A_FILE, { role: 'of' }),
  ...entries(['table'], { role: 'table' }),
  ...entries(FILLERS, { role: 'filler' }),
];

/** The question's phrases, without filler. A word that is also a name is never filler. */
export function phrasesIn(question: string, source: Source): Phrase<Meaning>[] {
  const { file } = source;
  return splitPhrases(question, [
    ...vocabularyOf(source),
    ...entries([file.name, stemOf(file)], FILE),
  ]).filter(({ meanings }) => !(meanings.length === 1 && meanings[0]!.role === 'filler'));
}

function vocabularyOf({ table }: Source): Entry<Meaning>[] {
  return [
    ...table.columns.map((column): Entry<Meaning> => [column.name, { role: 'column', column }]),
    ...GRAMMAR,
    ...entries([table.name ?? ''], FILE),
  ];
}

/** The files whose name, without its extension, is in the question and means nothing else in these tables. */
export function filesHintedIn(
  question: string,
  files: readonly AttachedFile[],
  sources: readonly Source[],
): AttachedFile[] {
  const phrases = splitPhrases<AttachedFile | null>(question, [
    ...sources.flatMap(vocabularyOf).map(([name]): Entry<null> => [name, null]),
    ...files.map((file): Entry<AttachedFile> => [stemOf(file), file]),
  ]);
  return files.filter((file) =>
    phrases.some(({ meanings }) => meanings.includes(file) && !meanings.includes(null)),
  );
}

/** A full name counts anywhere. A name without its extension may be a column's, so here it counts only as the last words. */
export function filesNamedIn(question: string, files: readonly AttachedFile[]): AttachedFile[] {
  const fullNames = files.map((file): Entry<AttachedFile> => [file.name, file]);
  const named = splitPhrases(question, fullNames).flatMap(({ meanings }) => meanings);
  if (named.length > 0) return [...new Set(named)];
  const stems = files.flatMap((file) =>
    entries(
      BEFORE_A_FILE.map((word) => `${word} ${stemOf(file)}`),
      file,
    ),
  );
  return [...(splitPhrases(question, stems).at(-1)?.meanings ?? [])];
}

function stemOf({ name }: AttachedFile): string {
  return name.replace(/(?<=.)\.[^.]+$/, '');
}

function entries<const T>(names: readonly string[], meaning: T): Entry<T>[] {
  return names.map((name) => [name, meaning]);
}
