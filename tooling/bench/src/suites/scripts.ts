import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { medians, timed, type Figure } from '../measure.js';
import { af } from '../scripts/af.js';
import { JOBS, manyCalls, requestWith, twoQuestions, type Job, type Played } from '../scripts/jobs.js';
import { textsOf } from '../tokens/model.js';
import type { Coder } from '../scripts/coder.js';

const PEERS = new URL('../../peers/coders.ts', import.meta.url);
const { coders, codeMode } = (await import(PEERS.href)) as { coders: readonly Coder[]; codeMode: Coder };

const BUILT_IN = ['read_artifact', 'query_artifact', 'run_script'];
const SCHEMA_BUDGET = 600;
const ROUNDS = 7;
const NO_MORE = { times: 1 };

export default async function* scripts(): AsyncGenerator<Figure> {
  for (const [name, job] of Object.entries(JOBS)) {
    const { ours, peers } = await playAll(job);
    const fewest = Math.min(...peers.map(({ sizes }) => sizes.length));
    yield counted(`${name}: requests`, 'the best peer', ours.sizes.length, fewest, NO_MORE);
    for (const peer of peers)
      yield counted(`${name}: tokens`, peer.name, tokensOf(ours), tokensOf(peer), NO_MORE);
  }

  const { ours, peers } = await playAll(twoQuestions);
  for (const { name, calls } of peers)
    yield counted('A second question: calls made again', name, ours.calls, calls, { times: 0 });
  for (const peer of peers)
    yield counted('Both questions: tokens', peer.name, tokensOf(ours), tokensOf(peer));

  for (const toolCount of [3, 300]) {
    const tools = (await requestWith(toolCount, af)).tools.filter(({ name }) => BUILT_IN.includes(name));
    const tokens = countTokens(textsOf({ system: '', tools, messages: [] }).join(''));
    yield counted(
      `The three built-in schemas, beside ${toolCount} tools`,
      'their budget',
      tokens,
      SCHEMA_BUDGET,
      NO_MORE,
    );
  }

  const [few, many] = [await timePerCall(100, 'in turn'), await timePerCall(1000, 'in turn')];
  const atOnce = await timePerCall(1000, 'at once');
  yield timed('A call in a script of 100', codeMode.name, few.ours, few.theirs);
  yield timed('A call in a script of 1,000', codeMode.name, many.ours, many.theirs, 1);
  yield timed('A call in a script of 1,000', 'in a script of 100', many.ours, few.ours, 1.2);
  yield timed('A call in a `Promise.all` of 1,000', codeMode.name, atOnce.ours, atOnce.theirs, 1);
}

async function playAll(job: Job): Promise<{ ours: Played; peers: (Played & { name: string })[] }> {
  const peers = [];
  for (const coder of coders) peers.push({ name: coder.name, ...(await job(coder)) });
  return { ours: await job(af), peers };
}

const tokensOf = ({ sizes }: Played): number => sizes.reduce((total, size) => total + size, 0);

function counted(
  work: string,
  against: string,
  ours: number,
  theirs: number,
  target?: Figure['target'],
): Figure {
  return { work, against, unit: 'count', ours, theirs, target };
}

async function timePerCall(
  count: number,
  how: 'in turn' | 'at once',
): Promise<{ ours: number; theirs: number }> {
  const job = manyCalls(count, how);
  const { ours, theirs } = await medians(ROUNDS, { ours: () => job(af), theirs: () => job(codeMode) });
  return { ours: ours / count, theirs: theirs / count };
}
