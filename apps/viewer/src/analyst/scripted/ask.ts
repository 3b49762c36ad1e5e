import { z } from 'zod';
import { AGGREGATES, type FormAnswer, type FormProps } from '../../wire/form.js';
import { open, type Opened, type Source } from './files.js';
import { partsOf, requestsIn, type Request } from './grammar.js';
import { call, CannotAnswer, type Script } from './script.js';
import { phrasesIn, type Meaning } from './vocabulary.js';
import { listOf } from './wording.js';
import type { Column } from '../tables/table.js';
import type { Phrase } from './phrases.js';

const MAX_QUOTED_WORDS = 8;

const formAnswer: z.ZodType<FormAnswer> = z.object({
  file: z.string(),
  chart: z
    .object({ aggregate: z.enum(AGGREGATES), measure: z.string().optional(), group: z.string() })
    .optional(),
});

/** The question split into phrases, using one table's vocabulary. `unknown` lists the phrases that matched nothing. */
interface TableMatch {
  readonly source: Source;
  readonly phrases: readonly Phrase<Meaning>[];
  readonly unknown: readonly string[];
}

/**
 * Tells the user what is unclear in the question, and shows a form that is filled in with the parts that were
 * recognised.
 *
 * @param meant The tables of the files that the question seems to be about.
 * @param others The tables of other files, which the form also offers.
 */
export function* askWithForm(
  question: string,
  meant: Opened,
  others: readonly Source[],
): Script<{ source: Source; request: Request }> {
  const matches = meant.sources.map((source) => matchToTable(question, source));
  const fewestUnknown = Math.min(...matches.map(({ unknown }) => unknown.length));
  const bestMatches = matches.filter(({ unknown }) => unknown.length === fewestUnknown);
  const best = bestMatches[0]!;
  const sources = [...meant.sources, ...others];

  const firstMeanings = best.phrases.flatMap(({ meanings }) => meanings.slice(0, 1));
  const [understood] = requestsIn(best.phrases);
  const { aggregate, measure, group } = typeof understood === 'object' ? understood : partsOf(firstMeanings);
  const form: FormProps = {
    files: sources.map(({ label, table }) => ({
      label,
      columns: table.columns.map(({ name, type }) => ({ name, isNumber: type === 'number' })),
    })),
    recognised: {
      file: bestMatches.length === 1 ? best.source.label : undefined,
      aggregate,
      measure: measure?.name,
      group: group?.name,
    },
    isTable: understood === 'table',
  };
  const sentences = [...meant.problems, whatIsUnclear(best, matches.length > 1 || meant.problems.length > 0)];
  const answer = yield* call('ask_form', { question: sentences.join(' '), form });
  return yield* requestFrom(answer, sources);
}

function matchToTable(question: string, source: Source): TableMatch {
  const phrases = phrasesIn(question, source);
  const unknown = phrases.filter(({ meanings }) => meanings.length === 0).map(({ text }) => text);
  return { source, phrases, unknown: [...new Set(unknown)] };
}

function whatIsUnclear({ source, phrases, unknown }: TableMatch, hasOtherCandidates: boolean): string {
  if (unknown.length > 0) {
    const words = unknown.slice(0, MAX_QUOTED_WORDS).map((word) => `“${word}”`);
    if (unknown.length > words.length) words.push(`${unknown.length - words.length} more words`);
    return `I do not understand ${listOf(words)}. I chart one figure by one column, over all rows.`;
  }
  const requests = requestsIn(phrases);
  if (requests.length === 1 && hasOtherCandidates)
    return `Which ${source.table.name === undefined ? 'file' : 'table'} do you mean?`;
  if (requests.length > 1) {
    const ambiguous = phrases.filter(({ meanings }) => meanings.length > 1).map(({ text }) => `“${text}”`);
    return `${listOf(ambiguous)} can mean more than one thing.`;
  }
  const { aggregate, measure, group } = partsOf(phrases.map(({ meanings }) => meanings[0]!));
  if (!group) return 'Which column shall I group by?';
  if (!measure && aggregate !== 'count') return `The ${aggregate} of which column?`;
  return `I cannot read “${phrases.map(({ text }) => text).join(' ')}” as one figure by one column.`;
}

function* requestFrom(
  text: string,
  sources: readonly Source[],
): Script<{ source: Source; request: Request }> {
  const { file, chart } = parseAnswer(text);
  const chosen = sources.find(({ label }) => label === file) ?? refuseAnswer();
  // The file may have expired while the form was open.
  const { sources: reopened, problems } = yield* open([chosen.file]);
  const source = reopened.find(({ label }) => label === file);
  if (!source) throw new CannotAnswer(problems.join('\n'));
  if (!chart) return { source, request: 'table' };

  const column = (name?: string): Column =>
    source.table.columns.find((each) => each.name === name) ?? refuseAnswer();
  const countsRows = chart.aggregate === 'count' && chart.measure === undefined;
  const measure = countsRows ? undefined : column(chart.measure);
  return { source, request: { aggregate: chart.aggregate, measure, group: column(chart.group) } };
}

function parseAnswer(text: string): FormAnswer {
  try {
    return formAnswer.parse(JSON.parse(text));
  } catch {
    return refuseAnswer();
  }
}

function refuseAnswer(): never {
  throw new CannotAnswer('That is not one of the form’s choices. Ask again.');
}
