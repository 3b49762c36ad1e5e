/**
 * `@af/runner-duckdb` with the same DuckDB and the same query code, but without a process for each query. Starting that
 * process is most of what a small question costs. `one-reader.test.ts` and `server.test.ts` use the runner as it is.
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSession } from '@af/agent/internal';
import { runJob } from '../../../packages/runner-duckdb/src/query.js';
import { duckdbRunner as inChildren } from '../../../packages/runner-duckdb/src/runner.js';

/** A test may lower these. */
export const limits = {
  maxResultBytes: 32_000_000,
  maxMemoryBytes: 1_000_000_000,
  maxDiskBytes: 1_000_000_000,
};

export function duckdbRunner({ tidy = false } = {}) {
  async function query({ code, inputs }) {
    const folder = mkdtempSync(join(tmpdir(), 'af-sql-'));
    try {
      const staged = inputs.map(({ data, ...input }, index) => {
        const file = join(folder, `input-${index}`);
        writeFileSync(file, data);
        return { ...input, file, isLarge: false };
      });
      return await runJob({ ...limits, sql: code, tidy, inputs: staged });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return {
    ...inChildren(),
    takesStreams: false,
    start: ({ signal }) => startSession(query, signal),
    async describe(input) {
      const { ok, stdout, stderr } = await query({ code: undefined, inputs: [input] });
      if (!ok) throw new Error(stderr);
      return JSON.parse(stdout);
    },
  };
}
