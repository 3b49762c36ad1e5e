import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { fileArtifacts } from '@af/artifacts-file';
import { s3Artifacts } from '@af/artifacts-s3';
import { startMinio } from '@af/test-support/minio';
import { S3 } from '@aws-sdk/client-s3';
import { MB, scope } from '../data.js';
import { median, timed, type Figure } from '../measure.js';
import type { Measured, Source } from '../count-and-group.js';

const ROUNDS = 3;
const REGIONS = ['north', 'south', 'east', 'west', 'centre'];
const CHILD = fileURLToPath(new URL('../count-and-group.js', import.meta.url));

/** A whole call of `query_artifact` with one `sql()`, against DuckDB on the file. Each run has a process of its own. */
export default async function* sql(folder: string): AsyncGenerator<Figure> {
  const file = join(folder, 'sales.csv');
  await writeFile(file, salesCsv(500 * MB));
  const about = { kind: 'file/csv', mediaType: 'text/csv', bytes: (await stat(file)).size };
  const body = (): ReadableStream<Uint8Array> =>
    Readable.toWeb(createReadStream(file)) as ReadableStream<Uint8Array>;

  const directory = join(folder, 'store');
  const { meta } = await fileArtifacts({ directory }).putStream(scope, about, body());
  yield* compare('the file store', { ref: meta.ref, directory }, file, 2);

  const minio = await startMinio();
  try {
    const client = new S3(minio.config);
    await client.createBucket({ Bucket: 'bench' });
    const { meta } = await s3Artifacts({ bucket: 'bench', client }).putStream(scope, about, body());
    yield* compare('MinIO', { ref: meta.ref, bucket: 'bench', config: minio.config }, file);
  } finally {
    await minio.stop();
  }
}

async function* compare(place: string, source: Source, file: string, times?: number): AsyncGenerator<Figure> {
  const [ours, theirs]: [Measured[], Measured[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(source));
    theirs.push(await measure({ file }));
    assert.deepEqual(ours[round]!.rows, theirs[round]!.rows);
  }
  const msOf = (runs: Measured[]): number => median(runs.map(({ ms }) => ms));
  yield timed(
    `Count and group 500 MB of CSV from ${place}`,
    'DuckDB on the file',
    msOf(ours),
    msOf(theirs),
    times,
  );
  const { before, peak } = ours.toSorted((a, b) => b.peak - b.before - (a.peak - a.before))[0]!;
  yield {
    work: "The host's peak memory in that",
    against: 'its memory before',
    unit: 'MB',
    ours: peak,
    theirs: before,
    target: { plus: 100 },
  };
}

async function measure(source: Source): Promise<Measured> {
  const { stdout } = await promisify(execFile)(process.execPath, [CHILD, JSON.stringify(source)]);
  return JSON.parse(stdout) as Measured;
}

function* salesCsv(bytes: number): Generator<string> {
  yield 'id,day,region,customer,units,amount\n';
  for (let id = 0, written = 0; written < bytes;) {
    const lines = Array.from({ length: 10_000 }, () => {
      const day = `2024-0${1 + (++id % 9)}-${10 + (id % 19)}`;
      return `${id},${day},${REGIONS[id % 5]},Customer ${id % 9973},${id % 17},${(((id * 7919) % 100_003) / 100).toFixed(2)}\n`;
    }).join('');
    written += lines.length;
    yield lines;
  }
}
