import { classOf } from '../payload/binary.js';
import { listenForAbort } from './abort.js';

/** A stream that errors unless its source delivers exactly the declared bytes. */
export interface ExactBody {
  readonly stream: ReadableStream<Uint8Array>;
  /** Why the stream errored, once it has. A backend's account of the same failure says less. */
  readonly failure?: { readonly error: unknown };
  /** Cancels the source, unless it has ended. Resolves once the source has let go, and never rejects. */
  release(reason?: unknown): Promise<void>;
}

interface ExactBodyOptions {
  readonly bytes: number;
  readonly signal?: AbortSignal;
  readonly mismatch: (problem: string) => Error;
  /** Turns the source's own error into the one to report. */
  readonly explain?: (error: unknown) => unknown;
  /**
   * Whether cancelling the stream waits until the source has let go, as of an open file. Not for a caller's source,
   * which may never answer: one branch of a `tee()` waits for the other.
   */
  readonly waitsForSource?: boolean;
}

/** The bytes that complete the body are held until the source ends, so no backend can commit a long one. */
export function exactBody(source: ReadableStream<Uint8Array>, options: ExactBodyOptions): ExactBody {
  const { bytes, signal, mismatch, waitsForSource, explain = (error) => error } = options;
  const reader = source.getReader();
  let failure: ExactBody['failure'];
  let received = 0;
  let isReleased = false;
  let stopListening = (): void => {};

  const release = (reason?: unknown): Promise<void> => {
    isReleased = true;
    stopListening();
    return reader.cancel(reason).catch(() => {});
  };

  const fail = (controller: ReadableStreamDefaultController, error: unknown): void => {
    // Releasing ends a pending read early, which is not the source's fault.
    if (isReleased) return;
    failure = { error };
    controller.error(error);
    void release(error);
  };

  async function nextChunk(): Promise<Uint8Array | undefined> {
    for (;;) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        throw explain(error);
      });
      if (done && received < bytes) throw mismatch(`ended after ${received} of ${bytes} bytes`);
      if (done) return undefined;
      if (classOf(value) !== 'Uint8Array') throw mismatch('has a chunk that is not a Uint8Array');
      received += value.byteLength;
      if (received > bytes) throw mismatch(`is longer than ${bytes} bytes`);
      if (value.byteLength > 0) return value;
    }
  }

  const stream = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        if (signal?.aborted) fail(controller, signal.reason);
        else if (signal) stopListening = listenForAbort(signal, () => fail(controller, signal.reason));
      },
      async pull(controller) {
        try {
          const chunk = await nextChunk();
          if (chunk && received < bytes) return controller.enqueue(chunk);
          if (chunk) {
            // The source may reuse its buffer once it is read again.
            const last = new Uint8Array(chunk);
            await nextChunk();
            controller.enqueue(last);
          }
          controller.close();
          void release();
        } catch (error) {
          fail(controller, error);
        }
      },
      async cancel(reason) {
        const released = release(reason);
        if (waitsForSource) await released;
      },
    },
    { highWaterMark: 0 },
  );

  return {
    stream,
    release,
    get failure() {
      return failure;
    },
  };
}
