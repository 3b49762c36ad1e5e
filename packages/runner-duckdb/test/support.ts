import { codeRunnerTool } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { duckdbRunner } from '@af/runner-duckdb';
import { codeBench } from '@af/test-support/code-bench';

export function bench({ timeoutMs, ...limits } = {}) {
  const tool = codeRunnerTool({ runner: duckdbRunner(limits), timeoutMs });
  const run = codeBench({ createDispatcher, store: inMemoryArtifacts(), tool });
  return async (...args) => {
    const outcome = await run(...args);
    return { ...outcome, rows: outcome.files[0] && JSON.parse(outcome.files[0].data) };
  };
}

export const sql = bench();
