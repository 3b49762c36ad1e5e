import type { CodeRunner } from '@af/agent';

/** The SQL runner, if DuckDB is installed. DuckDB itself loads only in the process of a query. */
export async function installedSql(): Promise<CodeRunner | undefined> {
  const runner = await import('@af/runner-duckdb').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  });
  return runner?.isDuckdbInstalled() ? runner.duckdbRunner() : undefined;
}
