import { refuse } from '../base/checks.js';
import type { CodeInput, CodeRequest, CodeResult, CodeRunner } from './runner.js';

/** Runs code in a session of its own, which is always stopped. */
export async function runOnce(
  runner: CodeRunner,
  inputs: readonly CodeInput[],
  request: CodeRequest,
): Promise<CodeResult> {
  const session = await runner.start({ signal: request.signal });
  try {
    if (inputs.length > 0) {
      if (!session.stageInputs)
        refuse(`The runner "${runner.id}" has no stageInputs, so it cannot take artifacts.`);
      await session.stageInputs(inputs);
    }
    return await session.execute(request);
  } finally {
    try {
      await session.stop();
    } catch {
      // A clean-up that fails must not cost the result.
    }
  }
}
