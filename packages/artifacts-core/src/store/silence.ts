import { unlessAborted } from './abort.js';

/** With the clean-up of a failed put, this stays under the 35 seconds that a verb may take. */
const SILENCE_LIMIT_MS = 25_000;

/** Has the fault `unreachable`. Do not retry it: the call has used up its time. */
export class ServerSilentError extends Error {
  override readonly name = 'ServerSilentError';
  readonly code = 'ERR_SERVER_SILENT';
}

/**
 * Gives one request up when its server has neither taken nor sent anything for 25 seconds. The time runs only while
 * the server is waited for, so a slow source, a slow reader and a slow transfer are all safe.
 */
export class SilenceWatch {
  /** For the request. Aborts with the caller's signal, or with a `ServerSilentError`. */
  readonly signal: AbortSignal;
  readonly #silence = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWaiting = false;

  constructor(caller?: AbortSignal) {
    this.signal = caller ? AbortSignal.any([caller, this.#silence.signal]) : this.#silence.signal;
  }

  /** Waits for an answer, or for the next chunk of one. */
  async waitFor<Result>(answer: Promise<Result>): Promise<Result> {
    this.#isWaiting = true;
    this.#restart();
    try {
      return await unlessAborted(answer, this.signal);
    } finally {
      this.#isWaiting = false;
      clearTimeout(this.#timer);
    }
  }

  /** A request's body. Each chunk that the server takes is a sign of life. */
  async *sending(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      this.#restart();
      yield chunk;
      clearTimeout(this.#timer);
    }
    this.#restart();
  }

  #restart(): void {
    clearTimeout(this.#timer);
    if (!this.#isWaiting) return;
    this.#timer = setTimeout(() => {
      this.#silence.abort(new ServerSilentError(`The server was silent for ${SILENCE_LIMIT_MS} ms.`));
    }, SILENCE_LIMIT_MS);
  }
}
