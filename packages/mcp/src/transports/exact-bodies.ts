import { exactJson } from '@af/agent/internal/json';
import type { FetchLike } from '@modelcontextprotocol/client';

/** The SDK's HTTP transports write a message with `JSON.stringify`, which rounds an integer past 2^53. This sends its digits. */
export class ExactBodies {
  /** For each message under way that has such an integer: the SDK's text → the exact one. */
  readonly #exact = new Map<unknown, string>();

  constructor(private readonly inner: FetchLike) {}

  /** Give it to the transport. */
  readonly fetch: FetchLike = (url, init) =>
    this.inner(url, { ...init, body: this.#exact.get(init?.body) ?? init?.body });

  async during(message: unknown, send: () => Promise<void>): Promise<void> {
    const { json, hasLongInteger } = exactJson(message);
    if (!hasLongInteger) return send();
    const rounded = JSON.stringify(message);
    this.#exact.set(rounded, json);
    return send().finally(() => this.#exact.delete(rounded));
  }
}
