import { createClaimCheck } from '@af/agent';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { refIn, runAgent } from '../tokens/af.js';
import { resultOf, type Script } from '../tokens/model.js';
import type { Coder, Program } from './coder.js';

const query = quickjsRunner();

export const af: Coder = {
  name: 'af',
  run(scene, model) {
    const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), query, scripts: { tools: 'all' } });
    return runAgent(scene, model, { claimCheck });
  },
  *evaluate(program) {
    return (yield* runScript(program)).split('\nCalls: ')[0]!;
  },
  *askTwice(data, first, second) {
    const ref = refIn(yield* runScript(data));
    const ask = (question: string): Script<string> =>
      resultOf({ name: 'query_artifact', args: { code: question.replaceAll(data.result, ref) } });
    return [yield* ask(first), yield* ask(second)];
  },
};

function runScript({ statements, result }: Program): Script<string> {
  return resultOf({ name: 'run_script', args: { code: `${statements}\n${result}` } });
}
