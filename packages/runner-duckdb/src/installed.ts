import { createRequire } from 'node:module';

/**
 * Whether DuckDB's own package can be found. It loads nothing.
 *
 * @example
 * ```ts
 * import { duckdbRunner, isDuckdbInstalled } from '@af/runner-duckdb';
 *
 * const sql = isDuckdbInstalled() ? duckdbRunner() : undefined;
 * ```
 */
export function isDuckdbInstalled(): boolean {
  try {
    createRequire(import.meta.url).resolve('@duckdb/node-api');
    return true;
  } catch {
    return false;
  }
}
