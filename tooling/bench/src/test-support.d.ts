declare module '@af/test-support/minio' {
  import type { S3ClientConfig } from '@aws-sdk/client-s3';
  export function startMinio(): Promise<{ config: S3ClientConfig; stop(): Promise<void> }>;
}

declare module '@af/test-support/gcs-emulator' {
  import type { StorageOptions } from '@google-cloud/storage';
  export function startGcsEmulator(): Promise<{ clientOptions: StorageOptions; stop(): Promise<void> }>;
}

declare module '@af/test-support/postgres' {
  export function startPostgres(options?: {
    fsync?: boolean;
  }): Promise<{ connectionString: string; stop(): Promise<void> }>;
}

declare module '@af/test-support/node-24' {
  export function findNode24(): Promise<
    { binary: string; missing?: never } | { binary?: never; missing: string }
  >;
}
