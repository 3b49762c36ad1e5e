import { exactJson, mayHoldLongInteger } from '@af/agent/internal/json';
import { createParser } from 'eventsource-parser';
import { readMessage } from '../long-integers.js';
import { isRecord } from '../record.js';
import type { FetchLike, JSONRPCMessage } from '@modelcontextprotocol/client';

/**
 * The SDK's HTTP transports use `JSON.stringify` and `JSON.parse`, which round an integer past 2^53. This keeps its
 * digits in the messages that are sent, and in the responses that arrive.
 */
export class ExactBodies {
  /** For each message under way that has such an integer: the SDK's text → the exact one. */
  readonly #sending = new Map<unknown, string>();
  /** By id, the responses that may have one, until the SDK has read them too. */
  readonly #received = new Map<unknown, object>();

  constructor(private readonly inner: FetchLike) {}

  /** Give it to the transport. */
  readonly fetch: FetchLike = async (url, init) => {
    const response = await this.inner(url, { ...init, body: this.#sending.get(init?.body) ?? init?.body });
    const type = response.headers.get('content-type') ?? '';
    if (!response.ok || !response.body) return response;
    if (/^text\/event-stream/i.test(type))
      return new Response(response.body.pipeThrough(this.#watchEvents()), response);
    if (/^application\/json/i.test(type)) this.#note(await response.clone().text());
    return response;
  };

  /** Make it the transport's `onmessage`. The SDK's client keeps that handler, and calls it before its own. */
  readonly restore = (message: JSONRPCMessage): void => {
    if ('method' in message) return;
    Object.assign(message, this.#received.get(message.id));
    this.#received.delete(message.id);
  };

  async during(message: unknown, send: () => Promise<void>): Promise<void> {
    const { json, hasLongInteger } = exactJson(message);
    if (!hasLongInteger) return send();
    const rounded = JSON.stringify(message);
    this.#sending.set(rounded, json);
    return send().finally(() => this.#sending.delete(rounded));
  }

  /** Passes each chunk on unchanged, after it has read the events in it. */
  #watchEvents(): TransformStream<Uint8Array, Uint8Array> {
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent: ({ data }) => this.#note(data) });
    return new TransformStream({
      transform(chunk, controller) {
        parser.feed(decoder.decode(chunk, { stream: true }));
        controller.enqueue(chunk);
      },
    });
  }

  #note(text: string): void {
    if (!mayHoldLongInteger(text)) return;
    try {
      for (const message of [readMessage(text)].flat().filter(isRecord))
        if (!('method' in message)) this.#received.set(message.id, message);
    } catch {
      // The SDK reports a text that is not JSON.
    }
  }
}
