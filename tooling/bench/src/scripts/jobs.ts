// Jobs of many calls, against one small API. Each answer is checked, and so is what the tools were asked to do.
import assert from 'node:assert/strict';
import { ScriptedModel, type Request, type Script } from '../tokens/model.js';
import { USUAL_WINDOW } from '../tokens/tasks.js';
import type { Json, PlainTool } from '../tokens/contender.js';
import type { Coder, Program } from './coder.js';

const PAGES = 40;
const PAGE_SIZE = 25;
const DISPUTED = 200;

const charges = Array.from({ length: PAGES * PAGE_SIZE }, (_, id) => ({
  id,
  amount: (id * 7919) % 10_000,
  disputed: id % ((PAGES * PAGE_SIZE) / DISPUTED) === 0,
}));
const feeOf = (id: number): number => id % 97;
const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export interface Played {
  /** The tokens of each request. */
  readonly sizes: readonly number[];
  /** The calls of the job's own tools. */
  readonly calls: number;
}

export type Job = (coder: Coder) => Promise<Played>;

function toolOf(name: string, description: string, key: string, execute: (n: number) => Json): PlainTool {
  const inputSchema = { type: 'object', properties: { [key]: { type: 'integer' } }, required: [key] };
  return { name, description, inputSchema, execute: (args) => execute(args[key] as number) };
}

/** @param others How many more tools the agent has, which no job uses. */
async function play(
  coder: Coder,
  question: string,
  script: Script,
  right: { answer: unknown; refunded?: readonly number[] },
  others = 0,
): Promise<Played> {
  let calls = 0;
  const refunded: number[] = [];
  const tools = [
    toolOf(
      'listCharges',
      'Gives a page of charges, from cursor 0, as {charges: [{id, amount, disputed}], next}.',
      'cursor',
      (cursor) => ({
        charges: charges.slice(cursor * PAGE_SIZE, (cursor + 1) * PAGE_SIZE),
        next: cursor + 1 < PAGES ? cursor + 1 : null,
      }),
    ),
    toolOf('getCharge', 'Gives one charge, as {id, fee}.', 'id', (id) => ({ id, fee: feeOf(id) })),
    toolOf('refundCharge', 'Refunds one charge.', 'id', (id) => ({ refund: refunded.push(id) })),
    ...Array.from({ length: others }, (_, n) =>
      toolOf(`getRecord${n}`, 'Gives one record.', 'id', () => ({})),
    ),
  ].map((tool): PlainTool => ({ ...tool, execute: (args) => (calls++, tool.execute(args)) }));

  const model = new ScriptedModel(script, USUAL_WINDOW);
  await coder.run({ question, tools }, model);
  assert.equal(model.answer, String(right.answer), `${coder.name} is wrong: ${model.answer}`);
  assert.deepEqual(refunded, right.refunded ?? [], `${coder.name} made the wrong refunds.`);
  return { sizes: model.sizes, calls };
}

const ALL_CHARGES: Program = {
  statements: `const all = [];
for (let cursor = 0; cursor !== null; ) {
  const page = await tools.listCharges({ cursor });
  all.push(...page.charges);
  cursor = page.next;
}`,
  result: 'all',
};
const TOTAL = 'all.reduce((sum, { amount }) => sum + amount, 0)';
const total = sum(charges.map(({ amount }) => amount));
const disputed = charges.filter((charge) => charge.disputed).map(({ id }) => id);

function forEachDisputed(statement: string): Program {
  const loop = `let n = 0;\nfor (const { id } of all.filter((charge) => charge.disputed)) ${statement}`;
  return { statements: `${ALL_CHARGES.statements}\n${loop}`, result: 'n' };
}

function pagesBeside(others: number): Job {
  const program = { ...ALL_CHARGES, result: TOTAL };
  return (coder) =>
    play(coder, 'What do the charges add up to?', coder.evaluate(program), { answer: total }, others);
}

const fetches: Job = (coder) => {
  const program = forEachDisputed('n += (await tools.getCharge({ id })).fee;');
  const answer = sum(disputed.map(feeOf));
  return play(coder, 'What are the fees of the disputed charges?', coder.evaluate(program), { answer });
};

const writes: Job = (coder) => {
  const program = forEachDisputed('await tools.refundCharge({ id }), n++;');
  const right = { answer: DISPUTED, refunded: disputed };
  return play(coder, 'Refund each disputed charge.', coder.evaluate(program), right);
};

export const JOBS: Readonly<Record<string, Job>> = {
  [`${PAGES} pages`]: pagesBeside(0),
  [`The pages, then ${DISPUTED} fetches`]: fetches,
  [`The pages, then ${DISPUTED} writes`]: writes,
  'The pages, with 20 tools': pagesBeside(17),
};

/** Its `calls` are only those made after the pages were read once. */
export const twoQuestions: Job = async (coder) => {
  function* script(): Script {
    return (yield* coder.askTwice(
      ALL_CHARGES,
      TOTAL,
      'all.filter(({ disputed }) => disputed).length',
    )).join();
  }
  const question = 'What do the charges add up to? After that: how many are disputed?';
  const { sizes, calls } = await play(coder, question, script(), { answer: [total, DISPUTED] });
  return { sizes, calls: calls - PAGES };
};

/** One program makes the calls, each after the last or all at once. */
export function manyCalls(count: number, how: 'in turn' | 'at once'): Job {
  const ids = `[...Array(${count}).keys()]`;
  const statements =
    how === 'in turn'
      ? `const got = [];\nfor (const id of ${ids}) got.push(await tools.getCharge({ id }));`
      : `const got = await Promise.all(${ids}.map((id) => tools.getCharge({ id })));`;
  const program = { statements, result: 'got.reduce((sum, { fee }) => sum + fee, 0)' };
  const answer = sum(Array.from({ length: count }, (_, id) => feeOf(id)));
  return (coder) => play(coder, 'Add up the fees.', coder.evaluate(program), { answer });
}

/** A request of an agent that has this many tools. */
export async function requestWith(toolCount: number, coder: Coder): Promise<Request> {
  let request!: Request;
  function* script(): Script {
    request = yield [{ name: 'getCharge', args: { id: 1 } }];
    return 'Done.';
  }
  await play(coder, 'Get charge 1.', script(), { answer: 'Done.' }, toolCount - 3);
  return request;
}
