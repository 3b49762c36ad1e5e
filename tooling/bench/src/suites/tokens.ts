import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { KB, log, MB, orders } from '../data.js';
import { af, noOffloading } from '../tokens/af.js';
import { textsOf, type Request } from '../tokens/model.js';
import {
  addedFor,
  countRows,
  findErrors,
  longRun,
  moveFile,
  USUAL_WINDOW,
  type Run,
} from '../tokens/tasks.js';
import type { Cell, Comparison } from '../measure.js';
import type { Contender } from '../tokens/contender.js';

const PEERS = new URL('../../peers/index.ts', import.meta.url);
const { peers } = (await import(PEERS.href)) as { peers: readonly Contender[] };

const TASKS = { 'Move a file': moveFile, 'Ten lines from a log': findErrors, 'Count rows': countRows };
/** The smaller is over every contender's threshold, and fits the window twice. */
const SIZES = { '100 KB': 100 * KB, '6 MB': 6 * MB };
const LONG_RUN_CALLS = 300;
/** The peers make room only when the window is nearly full. In this one they keep about as much as af does. */
const SMALL_WINDOW = 40_000;

type Measured = Omit<Cell, 'contender'>;
const contenders = [af, ...peers, noOffloading];

export default async function* tokens(): AsyncGenerator<Comparison> {
  const schemas = (added: Request): Request => ({ ...added, messages: [] });
  const ticket = (added: Request): Request => ({ ...added, system: '', tools: [] });
  const someLog = log(SIZES['100 KB']);
  yield await fixedCost('Schemas and prompt, each request', someLog, schemas, 400);
  yield await fixedCost('The ticket for a log', someLog, ticket);
  yield await fixedCost('The ticket for JSON records', JSON.stringify(orders(500)), ticket, 220);

  for (const [name, taskOf] of Object.entries(TASKS)) {
    for (const [size, bytes] of Object.entries(SIZES)) {
      const runs = await ofEach(taskOf(bytes));
      const cells = cellsOf(runs, (run) => (run.isDone ? totalOf(run) : { remark: 'cannot' }));
      yield { work: `${name}, ${size}`, cells, isPlotted: size === '100 KB' || taskOf === moveFile };
    }
  }

  for (const window of [USUAL_WINDOW, SMALL_WINDOW]) {
    const runs = await ofEach(longRun(LONG_RUN_CALLS, window));
    const work = `${LONG_RUN_CALLS} calls, window of ${window.toLocaleString('en')}`;
    const totals = cellsOf(runs, (run) =>
      run.isDone ? totalOf(run) : { ...totalOf(run), remark: '(lost)' },
    );
    yield { work, cells: totals, isPlotted: true };
    yield {
      work: 'Its largest request',
      cells: cellsOf(runs, ({ sizes }) => ({ tokens: Math.max(...sizes) })),
    };
  }
}

/** @param budget The most that af's figure may be. */
async function fixedCost(
  work: string,
  result: string,
  partOf: (added: Request) => Request,
  budget = Infinity,
): Promise<Comparison> {
  const cells = await ofEach(async (contender) => {
    const tokens = sum(textsOf(partOf(await addedFor(result, contender))).map((text) => countTokens(text)));
    return { tokens, ...(contender === af && tokens > budget && { remark: `**over its ${budget}**` }) };
  });
  return { work, cells: cellsOf(cells, (cell) => cell) };
}

async function ofEach<Result>(measure: (contender: Contender) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const contender of contenders) results.push(await measure(contender));
  return results;
}

function cellsOf<Result>(results: readonly Result[], cellOf: (result: Result) => Measured): Cell[] {
  return results.map((result, at) => ({ contender: contenders[at]!.name, ...cellOf(result) }));
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function totalOf({ sizes, overflows }: Run): Measured {
  return { tokens: sum(sizes), ...(overflows && { remark: '(overflows)' }) };
}
