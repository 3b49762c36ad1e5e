import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClaimCheck, type Conversation } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { KB, MB, put, scope } from '../data.js';
import { race, timed, type Figure } from '../measure.js';

const CLAUSE = 'A licensee has thirty days to cure the violation.';
const ABOUT = 'cure fix breach violation days value';

/** Reading a text whole, and ranking its passages. The text is the documented source of Node's own type definitions. */
export default async function* reading(): AsyncGenerator<Figure> {
  const source = await readFile(createRequire(import.meta.url).resolve('@types/node/fs.d.ts'), 'utf8');
  const store = inMemoryArtifacts({ retention: { maxBytesPerScope: 100 * MB } });
  const conversation = createClaimCheck({ store }).open(scope);

  const text = source.slice(0, 35 * KB);
  const placed = await conversation.run({ id: 'file', name: 'read_file', args: {} }, () => text);
  assert.match(placed.text, /all: true/);
  const whole = await read(conversation, { ref: placed.ticket!.ref, all: true });
  assert.equal(whole, text);
  yield {
    work: 'Reading a text of 35 KB whole',
    against: 'No af',
    unit: 'tokens',
    ours: countTokens(placed.text) + countTokens(whole),
    theirs: countTokens(text),
    target: { times: 1.1 },
  };

  async function aboutIn(bytes: number): Promise<() => Promise<void>> {
    const half = source.repeat(Math.ceil(bytes / source.length)).slice(0, bytes / 2);
    const { meta } = await put(store, `${half}\n\n${CLAUSE}\n\n${half}`);
    return async () =>
      assert.ok((await read(conversation, { ref: meta.ref, about: ABOUT })).includes(CLAUSE));
  }
  const [small, large] = [await aboutIn(MB), await aboutIn(20 * MB)];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor's first sample only starts its clock.
  await sleep(5);
  yield race(['`about` on 20 MB', 'The same on 1 MB', 25], 5, { ours: large, theirs: small });
  delay.disable();
  yield timed('The longest stall meanwhile', 'A limit of 100 ms', delay.max / 1e6, 100, 1);
}

async function read(conversation: Conversation, args: Record<string, unknown>): Promise<string> {
  const call = { id: 'read', name: 'read_artifact', args };
  return (await conversation.run(call, () => assert.fail('The tool is built in.'))).text;
}
