import { askWithForm } from './ask.js';
import { openMeantFiles } from './choose-files.js';
import { drawChart } from './draw-chart.js';
import { open, type AttachedFile, type Source } from './files.js';
import { requestsIn, type Request } from './grammar.js';
import { CallFailed, CannotAnswer, type Script } from './script.js';
import { showTable } from './show-table.js';
import { phrasesIn } from './vocabulary.js';

/** The form offers this many earlier files. One that is older still can be named. */
const MAX_OTHER_FILES = 10;

/** Answers a question that has exactly one meaning. About any other, it asks first. */
export function* analyse(question: string, files: readonly AttachedFile[]): Script<string> {
  if (files.length === 0) return 'Attach a CSV, Excel, JSON or Parquet file, and ask about it.';
  try {
    const { source, request } = yield* understand(question, files);
    return yield* answer(source, request);
  } catch (error) {
    if (error instanceof CannotAnswer) return error.message;
    throw error;
  }
}

function* answer(source: Source, request: Request): Script<string> {
  if (source.table.rowCount === 0) return `${source.label} has no rows.`;
  try {
    const lines = request === 'table' ? yield* showTable(source) : yield* drawChart(source, request);
    return [...lines, ...source.table.notes].join('\n');
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    // The file may have expired since it was opened.
    const { problems } = yield* open([source.file]);
    return problems[0] ?? error.message;
  }
}

function* understand(
  question: string,
  files: readonly AttachedFile[],
): Script<{ source: Source; request: Request }> {
  const { sources, problems } = yield* openMeantFiles(question, files);
  if (sources.length === 0) throw new CannotAnswer(problems.join('\n'));

  const readings = sources.flatMap((source) =>
    requestsIn(phrasesIn(question, source)).map((request) => ({ source, request })),
  );
  const meant = new Set(sources.map(({ file }) => file));
  if (meant.size === 1 && problems.length === 0 && readings.length === 1) return readings[0]!;

  const others = yield* open(files.filter((file) => !meant.has(file)).slice(0, MAX_OTHER_FILES));
  return yield* askWithForm(question, { sources, problems }, others.sources);
}
