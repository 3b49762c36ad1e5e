import { randomUUID } from 'node:crypto';
import { describeArtifactStore } from '@af/contract-tests/vitest';
import { S3Client } from '@aws-sdk/client-s3';
import { startFaultProxy } from '@af/test-support/fault-proxy';
import { afterAll, beforeAll } from 'vitest';
import { BUCKET, describeOnMinio, keysUnder, openStore, s3Error, server } from './server.js';

describeOnMinio('on MinIO', () => {
  const prefixes = new WeakMap();
  let proxy, client;

  beforeAll(async () => {
    proxy = await startFaultProxy(server.minio.endpoint);
    client = new S3Client({ ...server.minio.config, endpoint: proxy.url });
  });
  afterAll(() => proxy.close());

  function open(prefix, options) {
    const store = openStore({ prefix, client, ...options });
    prefixes.set(store, prefix);
    return store;
  }

  describeArtifactStore('S3', {
    create: (options) => open(randomUUID(), options),
    reopen: (store, options) => open(prefixes.get(store), options),
    breakBackend: () => proxy.inject(s3Error(403, 'AccessDenied')),

    async corrupt(store, _scope, ref) {
      const Key = (await keysUnder(prefixes.get(store))).find((key) => key.endsWith(ref));
      const { Body, Metadata } = await server.s3.getObject({ Bucket: BUCKET, Key });
      const bytes = await Body.transformToByteArray();
      bytes[bytes.length >> 1] ^= 1;
      await server.s3.putObject({ Bucket: BUCKET, Key, Body: bytes, Metadata });
    },
  });
});
