// Counts and groups the CSV of the `Source` that it is given, and prints what it measured.
import { createClaimCheck } from '@af/agent/claim-check';
import { fileArtifacts } from '@af/artifacts-file';
import { s3Artifacts } from '@af/artifacts-s3';
import { duckdbRunner } from '@af/runner-duckdb';
import { quickjsRunner } from '@af/runner-quickjs';
import { S3, type S3ClientConfig } from '@aws-sdk/client-s3';
import { MB, scope } from './data.js';

export type Source =
  | { file: string }
  | { ref: string; directory: string }
  | { ref: string; bucket: string; config: S3ClientConfig };

export interface Measured {
  readonly rows: unknown;
  readonly ms: number;
  /** Megabytes of resident memory. */
  readonly before: number;
  readonly peak: number;
}

const select = (table: string): string =>
  `SELECT region, count(*)::INT AS n, round(sum(amount) / 1000)::INT AS thousands FROM ${table} GROUP BY 1 ORDER BY 1`;

/** Loads what the query needs, which is not timed. */
async function prepare(source: Source): Promise<() => Promise<unknown>> {
  if ('file' in source) {
    const { DuckDBInstance, quotedString } = await import('@duckdb/node-api');
    const db = await (await DuckDBInstance.create()).connect();
    return async () => (await db.runAndReadAll(select(quotedString(source.file)))).getRowObjectsJson();
  }
  const store =
    'directory' in source
      ? fileArtifacts({ directory: source.directory })
      : s3Artifacts({ bucket: source.bucket, client: new S3(source.config) });
  const conversation = createClaimCheck({ store, query: quickjsRunner(), sql: duckdbRunner() }).open(scope);
  const query = async (code: string): Promise<string> =>
    (await conversation.run({ id: 'query', name: 'query_artifact', args: { code } }, () => {})).text;
  await query('1');
  return async () =>
    JSON.parse((await query(`await sql('${select(source.ref)}')`)).split('\n')[0]!) as unknown;
}

const run = await prepare(JSON.parse(process.argv.at(-1)!) as Source);
const [before, start] = [process.memoryUsage.rss() / MB, performance.now()];
let peak = before;
const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss() / MB)), 5);
const rows = await run();
clearInterval(watch);
console.log(JSON.stringify({ rows, ms: performance.now() - start, before, peak } satisfies Measured));
