import { S3Client } from '@aws-sdk/client-s3';
import { watchForSilence } from './silence.js';
import type { BucketKeys } from '@af/artifacts-core/driver';

/** Where a store's objects are, and how to reach them. */
export interface Bucket {
  readonly client: S3Client;
  readonly name: string;
  readonly keys: BucketKeys;
}

export function defaultClient(): S3Client {
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL, AWS_REGION, AWS_DEFAULT_REGION } = process.env;
  const client = new S3Client({
    requestHandler: { socketTimeout: 0 },
    // The signature already covers each body's SHA-256, and many compatible servers refuse the newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A compatible server seldom has a host name for each bucket, or a region.
    ...((AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL) && {
      forcePathStyle: true,
      region: AWS_REGION || AWS_DEFAULT_REGION || 'us-east-1',
    }),
  });
  return watchForSilence(client);
}

/**
 * A signal that aborts with this one. The SDK adds a listener for each request, and Node warns of a leak at the
 * eleventh, so requests that run together must not share a signal.
 */
export function unshared(signal: AbortSignal | undefined): AbortSignal | undefined {
  return signal && AbortSignal.any([signal]);
}
