import { randomUUID } from 'node:crypto';
import { S3 } from '@aws-sdk/client-s3';
import { findMinio, startMinio } from '@af/test-support/minio';
import { describeUnless } from '@af/test-support/required';
import { afterAll, beforeAll, vi } from 'vitest';
import { s3Artifacts } from '../src/index.js';

export const BUCKET = 'artifacts';
const { missing } = await findMinio();

/** MinIO and a bare SDK client for it, within `describeOnMinio`. */
export const server = { minio: undefined, s3: undefined };

/** While the suite runs, the SDK's environment variables name its MinIO, also for child processes. */
export function describeOnMinio(name, suite) {
  describeUnless(missing, name, () => {
    beforeAll(async () => {
      server.minio = await startMinio();
      server.s3 = new S3(server.minio.config);
      await server.s3.createBucket({ Bucket: BUCKET });
      const cleared = {
        AWS_PROFILE: undefined,
        AWS_SESSION_TOKEN: undefined,
        AWS_ENDPOINT_URL_S3: undefined,
      };
      for (const [key, value] of Object.entries({ ...cleared, ...server.minio.env })) vi.stubEnv(key, value);
    });
    afterAll(async () => {
      vi.unstubAllEnvs();
      server.s3?.destroy();
      await server.minio?.stop();
    });
    suite();
  });
}

export function openStore(options = {}) {
  return s3Artifacts({ bucket: BUCKET, prefix: randomUUID(), client: server.s3, ...options });
}

export async function keysUnder(Prefix) {
  const { Contents = [] } = await server.s3.listObjectsV2({ Bucket: BUCKET, Prefix });
  return Contents.map(({ Key }) => Key);
}

export async function uploadsUnder(prefix) {
  const { Uploads = [] } = await server.s3.listMultipartUploads({ Bucket: BUCKET });
  return Uploads.map(({ Key }) => Key).filter((key) => key.startsWith(prefix));
}

export function s3Error(status, code) {
  return { status, body: `<Error><Code>${code}</Code><Message>Injected.</Message></Error>` };
}
