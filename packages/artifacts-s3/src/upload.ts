import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  PutObjectCommand,
  UploadPartCommand,
  type CompletedPart,
} from '@aws-sdk/client-s3';
import { unshared, type Bucket } from './client.js';
import { detailsOf, notFromS3, nullIf } from './faults.js';
import { uploadsUnderWay } from './leftovers.js';
import { hasTicket, metadataOf } from './metadata.js';
import { partSizeFor, partsOf } from './parts.js';
import type { DriverCall, Ticket } from '@af/artifacts-core/driver';

/** How long a failed put may spend on each step of its clean-up before it rejects. */
const CLEAN_UP_MS = 3000;

/** The put of one artifact. Its key is fresh and its bytes are fixed, so a retry needs no precondition. */
export class Upload {
  readonly #client: Bucket['client'];
  readonly #object: { Bucket: string; Key: string };
  readonly #signal: AbortSignal | undefined;

  constructor(
    { client, name, keys }: Bucket,
    private readonly ticket: Ticket,
    { scope, signal }: DriverCall,
  ) {
    this.#client = client;
    this.#object = { Bucket: name, Key: keys.of(scope, ticket.meta.ref) };
    this.#signal = unshared(signal);
  }

  async bytes(Body: Uint8Array): Promise<void> {
    const command = new PutObjectCommand({ ...this.#object, ...metadataOf(this.ticket), Body });
    const request = this.#client.send(command, { abortSignal: this.#signal });
    await this.#publish(request.then((answer) => this.#confirm(answer)));
  }

  async stream(body: ReadableStream<Uint8Array>): Promise<void> {
    const { bytes, ref } = this.ticket.meta;
    const parts = partsOf(body, bytes);
    if (bytes <= partSizeFor(bytes)) {
      for await (const whole of parts) await this.bytes(whole);
      return;
    }
    uploadsUnderWay.add(ref);
    await this.#multipart(parts).finally(() => uploadsUnderWay.delete(ref));
  }

  async #multipart(parts: AsyncGenerator<Uint8Array, void>): Promise<void> {
    const UploadId = await this.#begin();
    try {
      await this.#publish(this.#complete(UploadId, await this.#sendParts(UploadId, parts)));
    } catch (error) {
      await cleanUp((signal) => this.#abort(UploadId, signal));
      throw error;
    }
  }

  /** An attempt whose answer was lost has opened an upload too, which only a listing can find. */
  async #begin(): Promise<string> {
    // A client that adds a checksum to each part has to announce that when the upload begins.
    const addsChecksums = (await this.#client.config.requestChecksumCalculation?.()) === 'WHEN_SUPPORTED';
    const command = new CreateMultipartUploadCommand({
      ...this.#object,
      ...metadataOf(this.ticket),
      ...(addsChecksums && { ChecksumAlgorithm: 'CRC32' }),
    });
    try {
      const { UploadId, $metadata } = await this.#client.send(command, { abortSignal: this.#signal });
      if (!UploadId) throw notFromS3('the start of an upload');
      if ($metadata.attempts !== 1) await cleanUp((signal) => this.#abortAllBut(UploadId, signal));
      return UploadId;
    } catch (error) {
      await cleanUp((signal) => this.#abortAllBut(undefined, signal));
      throw error;
    }
  }

  async #abortAllBut(kept: string | undefined, abortSignal: AbortSignal): Promise<void> {
    const command = new ListMultipartUploadsCommand({
      Bucket: this.#object.Bucket,
      Prefix: this.#object.Key,
    });
    const { Uploads = [] } = await this.#client.send(command, { abortSignal });
    for (const { UploadId } of Uploads)
      if (UploadId && UploadId !== kept) await this.#abort(UploadId, abortSignal);
  }

  async #abort(UploadId: string, abortSignal: AbortSignal): Promise<void> {
    await this.#client.send(new AbortMultipartUploadCommand({ ...this.#object, UploadId }), { abortSignal });
  }

  /** Sends each part while the next is read. If either fails, the other is not waited for. */
  async #sendParts(UploadId: string, parts: AsyncGenerator<Uint8Array, void>): Promise<CompletedPart[]> {
    const sent: CompletedPart[] = [];
    const requests = new AbortController();
    const abortSignal = this.#signal ? AbortSignal.any([this.#signal, requests.signal]) : requests.signal;
    const send = async (Body: Uint8Array): Promise<void> => {
      const PartNumber = sent.length + 1;
      const command = new UploadPartCommand({ ...this.#object, UploadId, PartNumber, Body });
      const { ETag, ChecksumCRC32 } = await this.#client.send(command, { abortSignal });
      sent.push({ PartNumber, ETag, ChecksumCRC32 });
    };
    try {
      let part = await parts.next();
      while (!part.done) [part] = await Promise.all([parts.next(), send(part.value)]);
      return sent;
    } finally {
      requests.abort();
    }
  }

  async #complete(UploadId: string, Parts: CompletedPart[]): Promise<void> {
    const command = new CompleteMultipartUploadCommand({
      ...this.#object,
      UploadId,
      MultipartUpload: { Parts },
    });
    try {
      await this.#confirm(await this.#client.send(command, { abortSignal: this.#signal }));
    } catch (error) {
      // A retry finds no upload if the attempt before it succeeded, and only its answer was lost.
      if (detailsOf(error).name !== 'NoSuchUpload' || !(await this.#isStored())) throw error;
    }
  }

  /** The SDK takes any 200 for success, even a web page. Without an ETag, only the object itself is proof. */
  async #confirm({ ETag }: { ETag?: string }): Promise<void> {
    if (!ETag && !(await this.#isStored())) throw notFromS3('an upload');
  }

  /** Whether the key holds this very artifact: its ticket, and all its bytes. */
  async #isStored(): Promise<boolean> {
    const object = await this.#client
      .send(new HeadObjectCommand(this.#object), { abortSignal: this.#signal })
      .catch(nullIf('NotFound'));
    return object?.ContentLength === this.ticket.meta.bytes && hasTicket(object, this.ticket);
  }

  /** Unless the server plainly refused the request, the object may have landed all the same, and is taken back. */
  async #publish(request: Promise<unknown>): Promise<void> {
    try {
      await request;
    } catch (error) {
      const { status = 0, attempts } = detailsOf(error);
      const wasRefused = attempts === 1 && status >= 300 && status < 500;
      const remove = new DeleteObjectCommand(this.#object);
      if (!wasRefused) await cleanUp((abortSignal) => this.#client.send(remove, { abortSignal }));
      throw error;
    }
  }
}

/** Runs although the caller has aborted, and never hides the failure that it follows. */
async function cleanUp(step: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  await step(AbortSignal.timeout(CLEAN_UP_MS)).catch(() => {});
}
