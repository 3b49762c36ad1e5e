import {
  DeleteObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  type ListObjectsV2Output,
  type ListObjectsV2Request,
} from '@aws-sdk/client-s3';
import { unshared, type Bucket } from './client.js';
import { Download } from './download.js';
import { checkListing, faultOf, nullIf } from './faults.js';
import { abortAbandonedUploads, abortUploadsUnder } from './leftovers.js';
import { ticketIn } from './metadata.js';
import { Upload } from './upload.js';
import type { ArtifactRef } from '@af/artifacts-core';
import type {
  DriverCall,
  DriverRead,
  ListingEntry,
  ScopeKeyPrefix,
  StreamingDriver,
  SweepCount,
  Ticket,
} from '@af/artifacts-core/driver';

type Query = Omit<ListObjectsV2Request, 'Bucket'>;

/** Ticket and payload are one object, so S3 itself publishes them together or not at all. */
export class S3Driver implements StreamingDriver {
  readonly driverVersion = 1;
  readonly family = 'listed';
  readonly name = 'S3';
  readonly classify = faultOf;

  constructor(
    private readonly bucket: Bucket,
    private readonly ownsClient: boolean,
  ) {}

  create(ticket: Ticket, bytes: Uint8Array, call: DriverCall): Promise<void> {
    return new Upload(this.bucket, ticket, call).bytes(bytes);
  }

  createStream(ticket: Ticket, body: ReadableStream<Uint8Array>, call: DriverCall): Promise<void> {
    return new Upload(this.bucket, ticket, call).stream(body);
  }

  async stat(ref: ArtifactRef, { scope, signal }: DriverCall): Promise<Ticket | null> {
    const { client, name, keys } = this.bucket;
    const Key = keys.of(scope, ref);
    const object = await client
      .send(new HeadObjectCommand({ Bucket: name, Key }), { abortSignal: unshared(signal) })
      .catch(nullIf('NotFound'));
    if (object) return ticketIn(object, ref);
    // HEAD answers 404 for a missing bucket too, and a bucket can go at any time, so each miss proves it anew.
    await this.#page({ Prefix: Key, MaxKeys: 1 }, signal);
    return null;
  }

  async read(ref: ArtifactRef, call: DriverRead): ReturnType<StreamingDriver['read']> {
    const download = await Download.open(this.bucket, ref, call);
    return download && { ticket: download.ticket, bytes: await download.bytes() };
  }

  async readStream(ref: ArtifactRef, call: DriverRead): ReturnType<StreamingDriver['readStream']> {
    const download = await Download.open(this.bucket, ref, call);
    return download && { ticket: download.ticket, body: download.stream() };
  }

  /** S3 does not say whether there was anything to remove, though some compatible servers do. */
  async remove(ref: ArtifactRef, { scope, signal }: DriverCall): Promise<boolean> {
    const { client, name, keys } = this.bucket;
    const command = new DeleteObjectCommand({ Bucket: name, Key: keys.of(scope, ref) });
    return (
      (await client.send(command, { abortSignal: unshared(signal) }).catch(nullIf('NoSuchKey'))) !== null
    );
  }

  async enumerate({ scope, signal }: DriverCall): Promise<ListingEntry[]> {
    const entries: ListingEntry[] = [];
    const query = { Prefix: this.bucket.keys.folderOf(scope), Delimiter: '/' };
    for await (const page of this.#artifacts(query, signal)) entries.push(...page);
    return entries;
  }

  scopes(signal?: AbortSignal): AsyncIterable<string> {
    return this.#scopesIn(this.bucket.keys.root, signal);
  }

  scopesUnder(prefix: ScopeKeyPrefix, signal?: AbortSignal): AsyncIterable<string> {
    return this.#scopesIn(this.bucket.keys.under(prefix), signal);
  }

  removeUnfinishedUnder(prefix: ScopeKeyPrefix, signal?: AbortSignal): Promise<void> {
    return abortUploadsUnder(this.bucket, prefix, unshared(signal));
  }

  removeLeftovers(before: number, signal?: AbortSignal): Promise<SweepCount> {
    return abortAbandonedUploads(this.bucket, before, unshared(signal));
  }

  async close(): Promise<void> {
    if (this.ownsClient) this.bucket.client.destroy();
  }

  async *#scopesIn(Prefix: string, signal?: AbortSignal): AsyncIterable<string> {
    const seen = new Set<string>();
    for await (const page of this.#artifacts({ Prefix }, signal)) {
      for (const { scope } of page) {
        if (!seen.has(scope)) yield scope;
        seen.add(scope);
      }
    }
  }

  /** A page at a time, without the keys that are not the store's. */
  async *#artifacts(
    query: Query,
    signal?: AbortSignal,
  ): AsyncGenerator<(ListingEntry & { scope: string })[]> {
    let ContinuationToken: string | undefined;
    do {
      const page = await this.#page({ ...query, ContinuationToken }, signal);
      yield (page.Contents ?? []).flatMap(({ Key, Size }) => {
        const artifact = this.bucket.keys.parse(Key);
        return artifact ? { ...artifact, bytes: Size } : [];
      });
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  #page(query: Query, signal?: AbortSignal): Promise<ListObjectsV2Output> {
    const { client, name } = this.bucket;
    return client
      .send(new ListObjectsV2Command({ Bucket: name, ...query }), { abortSignal: unshared(signal) })
      .then(checkListing);
  }
}
