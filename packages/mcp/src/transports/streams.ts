import { finished, type Readable, type Writable } from 'node:stream';
import { lineReader, toLine } from './lines.js';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';

/** How much of its notifications may wait for a client to read them. */
const MAX_BACKLOG_BYTES = 4 * 2 ** 20;
const EXPENDABLE = new Set(['notifications/message', 'notifications/progress']);

/**
 * Serves a client over a pair of streams. While that client is far behind, it misses logs, progress, and repeats of a
 * notification that is still waiting for it. It never misses a response or a request.
 */
export class StreamsTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];
  readonly #read = lineReader(this, (what) =>
    this.onWarning(`The client sent ${what}, so its connection was closed.`),
  );
  readonly #waiting = new Set<string>();
  #backlogBytes = 0;
  #hasWarned = false;
  #isClosed = false;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly onWarning: (message: string) => void,
  ) {}

  async start(): Promise<void> {
    this.input.on('data', this.#read);
    finished(this.input, { writable: false }, () => void this.close());
    this.output.on('error', () => void this.close());
  }

  /** Does not wait for the client to read, so that nothing else waits for it either. */
  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#isClosed) throw new Error('The client has gone.');
    if ('method' in message && !('id' in message)) this.#notify(message);
    else this.output.write(toLine(message));
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.input.off('data', this.#read);
    if (this.input.listenerCount('data') === 0) this.input.pause();
    this.onclose?.();
  }

  #notify(notification: JSONRPCMessage & { method: string }): void {
    const isBehind = this.#backlogBytes > MAX_BACKLOG_BYTES;
    if (isBehind && EXPENDABLE.has(notification.method)) return this.#warn();
    const line = toLine(notification);
    if (isBehind && this.#waiting.has(line)) return;
    if (isBehind) this.#waiting.add(line);
    const bytes = Buffer.byteLength(line);
    this.#backlogBytes += bytes;
    this.output.write(line, () => {
      this.#backlogBytes -= bytes;
      if (isBehind) this.#waiting.delete(line);
    });
  }

  #warn(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.onWarning(
      'The client reads more slowly than the servers log, so some logs and progress are dropped.',
    );
  }
}
