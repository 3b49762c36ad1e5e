import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeRunnerTool } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { startSession } from '@af/agent/internal';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { duckdbRunner } from '@af/runner-duckdb';
import { codeBench } from '@af/test-support/code-bench';
import { stage } from '../src/inputs/stage.js';
import { runJob } from '../src/query.js';

const SETTINGS = { maxResultBytes: 32e6, maxMemoryBytes: 1e9, maxDiskBytes: 1e9, tidy: false };

/** Does what the child does, in this process. Starting a process is most of what a small query costs. */
export async function runHere({ code, inputs = [], streams = [] }) {
  const folder = mkdtempSync(join(tmpdir(), 'af-sql-'));
  try {
    const staged = await stage(folder, { inputs, streams }, new AbortController());
    const files = staged.map((input) => ({ ...input, file: join(folder, input.file) }));
    return await runJob({ ...SETTINGS, sql: code, inputs: files });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function bench({ timeoutMs, ...limits } = {}, runner = duckdbRunner(limits)) {
  const tool = codeRunnerTool({ runner, timeoutMs });
  const run = codeBench({ createDispatcher, store: inMemoryArtifacts(), tool });
  return async (...args) => {
    const outcome = await run(...args);
    return { ...outcome, rows: outcome.files[0] && JSON.parse(outcome.files[0].data) };
  };
}

export const sql = bench();
export const sqlHere = bench({}, { ...duckdbRunner(), start: () => startSession(runHere) });
