import { describeBucketStore } from '@af/test-support/bucket-suite';
import { S3Client } from '@aws-sdk/client-s3';
import { BUCKET, describeOnMinio, keysUnder, openStore, s3Error, server, uploadsUnder } from './server.js';

function kindOf({ method, url }) {
  if (method === 'GET') return /[?&](list-type|uploads)\b/.test(url) ? 'list' : 'get';
  return method === 'POST' ? 'put' : method.toLowerCase();
}

describeOnMinio('on MinIO', () => {
  describeBucketStore('S3', {
    endpoint: () => server.minio.endpoint,
    open: ({ endpoint, ...options }) =>
      openStore({ ...options, client: new S3Client({ ...server.minio.config, endpoint }) }),
    keys: keysUnder,
    openUploads: uploadsUnder,
    write: (Key, Body, ticket) =>
      server.s3.putObject({ Bucket: BUCKET, Key, Body, Metadata: ticket ? { 'af-ticket': ticket } : {} }),
    kindOf,
    answers: {
      missing: s3Error(404, 'NoSuchBucket'),
      denied: s3Error(403, 'AccessDenied'),
      throttled: s3Error(503, 'SlowDown'),
    },
    largeBytes: 9 * 1024 * 1024,
  });
});
