import assert from 'node:assert/strict';
import { log, salesCsv } from '../data.js';
import { realResults } from '../real-results.js';
import { linesWith } from './lines.js';
import { resultsIn, ScriptedModel, type Call, type Request, type Script } from './model.js';
import type { Contender, PlainTool, Scene } from './contender.js';

export const USUAL_WINDOW = 200_000;

export interface Run {
  /** False if the script gave up, or if a request did not fit the window and the framework could not make it fit. */
  readonly isDone: boolean;
  /** Only a contender that ignores the window can. */
  readonly overflows: boolean;
  /** The tokens of each request. */
  readonly sizes: readonly number[];
}

/** Rejects if the script gives a wrong answer. */
export type Task = (contender: Contender) => Promise<Run>;

async function play(contender: Contender, scene: Scene, script: Script, rightAnswer: string): Promise<Run> {
  const window = scene.window ?? USUAL_WINDOW;
  const model = new ScriptedModel(script, contender.ignoresWindow ? Infinity : window);
  await contender.run(scene, model).catch((error: unknown) => {
    if (!model.wasLastRefused) throw error;
  });
  const isDone = model.answer !== undefined;
  if (isDone) assert.equal(model.answer, rightAnswer, `${contender.name} is wrong: ${model.answer}`);
  return { isDone, overflows: model.sizes.some((size) => size > window), sizes: model.sizes };
}

function sourceOf(name: string, description: string, result: string): [PlainTool, Call] {
  const inputSchema = { type: 'object', properties: {} };
  return [
    { name, description, inputSchema, execute: () => result },
    { name, args: {} },
  ];
}

export function moveFile(bytes: number): Task {
  const file = log(bytes);
  const [download, source] = sourceOf('download', "Download today's log.", file);
  const upload: PlainTool = {
    name: 'upload',
    description: 'Upload a file to the archive.',
    inputSchema: { type: 'object', properties: { content: { type: 'string' } }, required: ['content'] },
    execute: ({ content }) => (content === file ? 'Uploaded.' : 'That is another file.'),
  };
  const scene = { question: "Archive today's log.", tools: [download, upload] };
  return (contender) => play(contender, scene, contender.handOn(source, upload.name), 'Uploaded.');
}

export function findErrors(bytes: number): Task {
  const text = log(bytes);
  const [tool, source] = sourceOf('download', "Download today's log.", text);
  const scene = { question: 'Which lines of the log say ERROR?', tools: [tool] };
  const errors = linesWith('ERROR', text).join('\n');
  return (contender) => play(contender, scene, contender.findLines(source, 'ERROR'), errors);
}

/** The rows are CSV, a line each, so that a search can count them. */
export function countRows(bytes: number): Task {
  const csv = salesCsv(bytes);
  const [tool, source] = sourceOf('sales', 'Get every sale, as CSV.', csv);
  const scene = { question: 'How many sales were in the north?', tools: [tool] };
  const count = String(csv.split('\n').filter((row) => row.split(',')[1] === 'north').length);
  return (contender) => play(contender, scene, contender.countLines(source, 'north'), count);
}

/** Under the lowest threshold of any contender, which is 6,000 characters. */
const MAX_BATCH_CHARS = 5800;

/** Reads the batches one by one. Only the last says that a line of the third is needed. */
export function longRun(count: number, window: number): Task {
  const batches = realResults(2 * count)
    .filter(({ length }) => length <= MAX_BATCH_CHARS)
    .slice(0, count)
    .map((records, at) => `Batch ${at + 1}, seal ${(at + 1) * 7919}\n${records}`);
  const seal = batches[2]!.split('\n')[0]!;
  const lastLine = '\nThat was the last. Quote the seal line of batch 3.';
  batches.push(batches.pop()! + lastLine);
  const take = (n: number): Call => ({ name: 'take_batch', args: { n } });

  function* script(contender: Contender): Script {
    for (let n = 1; ; n++) {
      const request = yield [take(n)];
      if (resultsIn(request)[0]!.includes(lastLine))
        return yield* contender.recallLines(take(3), 'Batch 3,', request);
    }
  }

  return async (contender) => {
    const queue = new Map(batches.map((batch, at) => [at + 1, batch]));
    const tool: PlainTool = {
      name: 'take_batch',
      description: 'Take a batch of records off the queue. Each can be taken once.',
      inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
      execute({ n }) {
        const batch = queue.get(n as number) ?? 'That batch is gone.';
        queue.delete(n as number);
        return batch;
      },
    };
    const scene = { question: 'Read every batch, from 1.', tools: [tool], isLong: true, window };
    const run = await play(contender, scene, script(contender), seal);
    assert.equal(queue.size, 0, `${contender.name} did not read every batch.`);
    return run;
  };
}

/** The request after one call that gave `result`, with only what the contender added: its prompt, its tools, the ticket. */
export async function addedFor(result: string, contender: Contender): Promise<Request> {
  const [tool, source] = sourceOf('fetch_data', 'Fetch the data.', result);
  let request!: Request;
  function* script(): Script {
    request = yield [source];
    return 'Fetched.';
  }
  const { isDone } = await play(contender, { question: 'Fetch it.', tools: [tool] }, script(), 'Fetched.');
  assert(isDone);
  const tools = request.tools.filter(({ name }) => name !== tool.name);
  return { system: request.system, tools, messages: request.messages.slice(-1) };
}
