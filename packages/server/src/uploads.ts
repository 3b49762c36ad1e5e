import { createQueue } from '@af/agent/runner';
import { badRequest, Refusal } from './errors.js';

export interface UploadLimits {
  /** What the requests over 1 MiB may hold together. A request that is larger still runs alone. Default: 64 MiB. */
  readonly maxUploadBytesInFlight: number;
  /** How many more may wait. One more gets 503. Default: 256. */
  readonly maxQueuedUploads: number;
  /** How long an upload whose turn has come may take over each 64 KiB. Default: 30 seconds. */
  readonly uploadStallMs: number;
}

export const DEFAULT_UPLOAD_LIMITS: UploadLimits = {
  maxUploadBytesInFlight: 64 * 2 ** 20,
  maxQueuedUploads: 256,
  uploadStallMs: 30_000,
};
/** A request up to this size never waits. */
const SMALL_BYTES = 2 ** 20;
/** Less than this is not progress, or a byte now and then would hold the budget for ever. */
const PROGRESS_BYTES = 64 * 2 ** 10;

/** A body that has arrived whole. */
export interface Received {
  readonly content: ReadableStream<Uint8Array>;
  /** Gives its share of the budget back. */
  readonly release: () => void;
}

/** Makes the function that takes in a request's body, once the budget has room for it. */
export function bodyReceiver(
  maxBodyBytes: number,
  limits: UploadLimits,
): (request: Request) => Promise<Received> {
  const { maxUploadBytesInFlight: capacity, maxQueuedUploads: maxQueued, uploadStallMs } = limits;
  const queue = createQueue({ capacity, maxQueued });

  return async ({ body, headers, signal }) => {
    const declared = Number(headers.get('content-length')) || 0;
    const reader = body?.getReader();
    const chunks: Uint8Array[] = [];
    let received = 0;
    let release: (() => void) | undefined;
    let stall: ReturnType<typeof setTimeout> | undefined;
    let nextProgress = 0;
    // Fails the pending read. Cancelling the body could close the connection before the answer is sent.
    const stopReading = (): void => reader?.releaseLock();
    signal.addEventListener('abort', stopReading);
    try {
      for (;;) {
        const size = Math.max(declared, received);
        if (size > maxBodyBytes)
          throw new Refusal('ERR_TOO_LARGE', `The request is over ${maxBodyBytes} bytes. Send less.`);
        // A body of unknown length may turn out to be the largest.
        if (size > SMALL_BYTES)
          release ??= (await queue.enter(signal, received > declared ? maxBodyBytes : declared)) ?? busy();
        if (release && received >= nextProgress) {
          nextProgress = received + PROGRESS_BYTES;
          clearTimeout(stall);
          stall = setTimeout(stopReading, uploadStallMs);
        }
        const chunk = await reader
          ?.read()
          .catch(() => badRequest('The body stalled or was cut short. Send it again.'));
        if (!chunk || chunk.done) return { content: drain(chunks), release: release ?? ((): void => {}) };
        chunks.push(chunk.value);
        received += chunk.value.length;
      }
    } catch (error) {
      release?.();
      throw error;
    } finally {
      clearTimeout(stall);
      signal.removeEventListener('abort', stopReading);
      stopReading();
    }
  };
}

function busy(): never {
  throw new Refusal('ERR_BUSY', 'Too many uploads are waiting. Try again shortly.');
}

/** Empties `chunks` into a stream, so that they are let go once it has been read. */
function drain(chunks: Uint8Array[]): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller): void {
      for (const chunk of chunks.splice(0)) controller.enqueue(chunk);
      controller.close();
    },
  });
}
