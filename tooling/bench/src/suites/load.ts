import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createClaimCheck, type Conversation } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { documentReaders } from '@af/readers';
import { MB, put, sales, salesCsv, scope } from '../data.js';
import { median, medians, timed, type Figure } from '../measure.js';

const ROUNDS = 5;
const MAX_WAIT_MS = 100;

/** What one user's large data costs the others in the process. */
export default async function* load(): AsyncGenerator<Figure> {
  yield await wideRegex();
  yield await placingJson();
  const csv = salesCsv(6 * MB);
  const stall = await longestStall(() => place(csv, /\[CSV\]\\narray of/));
  yield timed('Longest stall while 6 MB of CSV is placed', 'the limit', stall, MAX_WAIT_MS, 1);
  yield* viewingCsv();
}

function open(store = inMemoryArtifacts({ retention: { maxBytesPerScope: 100 * MB } })): Conversation {
  return createClaimCheck({ store, readers: documentReaders() }).open(scope);
}

async function place(result: string, preview: RegExp): Promise<void> {
  assert.match((await open().run({ id: 'call', name: 'load', args: {} }, () => result)).text, preview);
}

/** The longest time between two ticks of a timer while the work runs, as the median of some rounds. */
async function longestStall(work: () => Promise<void>): Promise<number> {
  const stalls: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let [last, longest] = [performance.now(), 0];
    const tick = (): void => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
    };
    const timer = setInterval(tick, 1);
    await work().finally(() => clearInterval(timer));
    tick();
    stalls.push(longest);
  }
  return median(stalls);
}

async function wideRegex(): Promise<Figure> {
  const lines = Array.from(
    { length: 3200 },
    (_, line) => `${line} ${'request served '.repeat(20)}${line % 320 === 0 ? 'timeout' : 'ok'}`,
  );
  const store = inMemoryArtifacts();
  const args = { ref: (await put(store, lines.join('\n'))).meta.ref, regex: '.{0,200}timeout.{0,200}' };
  const stall = await longestStall(async () => {
    const { text } = await open(store).run({ id: 'call', name: 'read_artifact', args }, () => assert.fail());
    assert.match(text, /^(At least )?\d+ match/);
  });
  return timed('Longest stall while a wide regex searches 1 MB', 'the limit', stall, MAX_WAIT_MS, 1);
}

async function placingJson(): Promise<Figure> {
  const text = JSON.stringify(sales(58 * MB));
  const stall = await longestStall(() => place(text, /array of/));
  const { parse } = await medians(ROUNDS, { parse: () => JSON.parse(text) as unknown });
  return timed('Longest stall while 58 MB of JSON text is placed', '`JSON.parse`', stall, parse, 1);
}

function* viewingCsv(): Generator<Figure> {
  const view = (megabytes: number): { ms: number; mb: number } => {
    const script = fileURLToPath(new URL('../view-csv.js', import.meta.url));
    const output = execFileSync(process.execPath, ['--expose-gc', script, String(megabytes)], {
      encoding: 'utf8',
    });
    return JSON.parse(output) as { ms: number; mb: number };
  };
  const [small, large] = [view(6), view(60)];
  yield timed('Viewing 60 MB of CSV', '6 MB', large.ms, small.ms, 12);
  const work = 'Peak memory of the program viewing 60 MB of CSV';
  yield { work, against: '6 MB', unit: 'MB', ours: large.mb, theirs: small.mb, target: { times: 12 } };
}
