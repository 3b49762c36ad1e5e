import { gcsArtifacts } from '@af/artifacts-gcs';
import { s3Artifacts } from '@af/artifacts-s3';
import { startGcsEmulator } from '@af/test-support/gcs-emulator';
import { startMinio } from '@af/test-support/minio';
import { S3 } from '@aws-sdk/client-s3';
import { Storage } from '@google-cloud/storage';
import { filled, KB, MB, put, scope, SMALL } from '../data.js';
import { headOfLarge } from '../large.js';
import { race, type Figure } from '../measure.js';

const Bucket = 'bench';

export default async function* buckets(): AsyncGenerator<Figure> {
  const minio = await startMinio();
  try {
    yield* s3(new S3(minio.config));
  } finally {
    await minio.stop();
  }
  const emulator = await startGcsEmulator();
  try {
    yield* gcs(new Storage(emulator.clientOptions));
  } finally {
    await emulator.stop();
  }
}

/** Both sides share one client, and use keys of the same depth. */
async function* s3(client: S3): AsyncGenerator<Figure> {
  await client.createBucket({ Bucket });
  async function barePut(folder: string): Promise<string> {
    const Key = `${folder}/_/_/bench/${crypto.randomUUID()}`;
    await client.putObject({ Bucket, Key, Body: JSON.stringify(SMALL) });
    return Key;
  }

  const store = s3Artifacts({ bucket: Bucket, prefix: 'af', client });
  yield race(['S3, 1 KB put', 'PutObject', 1.2], 600, {
    ours: () => put(store, SMALL),
    theirs: () => barePut('floor'),
  });
  const [{ meta }, Key] = [await put(store, SMALL), await barePut('floor')];
  yield race(['S3, head', 'HeadObject', 1.2], 600, {
    ours: () => store.head(scope, meta.ref),
    theirs: () => client.headObject({ Bucket, Key }),
  });
  yield race(['S3, 1 KB get', 'GetObject', 1.2], 600, {
    ours: () => store.get(scope, meta.ref),
    theirs: async (): Promise<unknown> =>
      JSON.parse(await (await client.getObject({ Bucket, Key })).Body!.transformToString()),
  });
  yield headOfLarge('S3', store);

  const budgeted = await filled(
    s3Artifacts({ bucket: Bucket, prefix: 'full', client, retention: { maxCountPerScope: 1000 } }),
    1000,
  );
  const keys: string[] = [];
  while (keys.length < 1000) keys.push(await barePut('bare'));
  yield race(['S3, evicting put at 1,000', 'put, listing and delete', 1.5], 30, {
    ours: () => put(budgeted, SMALL),
    async theirs() {
      keys.push(await barePut('bare'));
      let ContinuationToken: string | undefined;
      do {
        const page = await client.listObjectsV2({
          Bucket,
          Prefix: 'bare/_/_/bench/',
          Delimiter: '/',
          ContinuationToken,
        });
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
      await client.deleteObject({ Bucket, Key: keys.shift() });
    },
  });
}

async function* gcs(client: Storage): AsyncGenerator<Figure> {
  yield headOfLarge('Cloud Storage', gcsArtifacts({ bucket: Bucket, client }));
  const [large, small] = [client.bucket(Bucket).file('large'), client.bucket(Bucket).file('small')];
  await large.save(Buffer.alloc(6 * MB), { resumable: false });
  await small.save(Buffer.alloc(KB), { resumable: false });
  yield race(["The emulator's own metadata of 6 MB, without af", 'that of 1 KB'], 500, {
    ours: () => large.getMetadata(),
    theirs: () => small.getMetadata(),
  });
}
