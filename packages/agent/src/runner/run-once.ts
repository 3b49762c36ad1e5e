import { refuse } from '../base/checks.js';
import type { CodeInput, CodeRequest, CodeResult, CodeRunner, CodeStream } from './runner.js';

/** Runs code in a session of its own, which is always stopped. */
export async function runOnce(
  runner: CodeRunner,
  given: readonly (CodeInput | CodeStream)[],
  request: CodeRequest,
): Promise<CodeResult> {
  const inputs = given.filter((input) => 'data' in input);
  const streams = given.filter((input) => 'open' in input);
  const session = await runner.start({ signal: request.signal });
  try {
    if (inputs.length > 0) {
      if (!session.stageInputs)
        refuse(`The runner "${runner.id}" has no stageInputs, so it cannot take artifacts.`);
      await session.stageInputs(inputs);
    }
    if (streams.length > 0) await session.stageStreams!(streams);
    return await session.execute(request);
  } finally {
    try {
      await session.stop();
    } catch {
      // A clean-up that fails must not cost the result.
    }
  }
}
