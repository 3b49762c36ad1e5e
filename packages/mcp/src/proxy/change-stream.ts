import { setTimeout as delay } from 'node:timers/promises';
import { BackOff } from './back-off.js';
import type { Client, McpSubscription } from '@modelcontextprotocol/client';

/** A server of the modern era tells of changes only on a `subscriptions/listen` stream. This keeps one open. */
export class ChangeStream {
  readonly #backOff = new BackOff();
  #stream?: McpSubscription;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly uris: ReadonlySet<string>,
    /** Hears that a broken stream is open again. Changes may have been missed. */
    private readonly onGap: () => void,
  ) {}

  /** Listens for list changes, and for the `uris` as they are now. */
  renew(): Promise<void> {
    const renewed = this.#queue.then(() => this.#open());
    this.#queue = renewed.catch(() => {});
    return renewed;
  }

  async #open(): Promise<void> {
    const { tools, prompts, resources } = this.client.getServerCapabilities() ?? {};
    const filter = {
      ...(tools?.listChanged && { toolsListChanged: true }),
      ...(prompts?.listChanged && { promptsListChanged: true }),
      ...(resources?.listChanged && { resourcesListChanged: true }),
      ...(this.uris.size > 0 && { resourceSubscriptions: [...this.uris] }),
    };
    const previous = this.#stream;
    const stream = Object.keys(filter).length > 0 ? await this.client.listen(filter) : undefined;
    this.#stream = stream;
    this.#backOff.worked();
    void stream?.closed.then(() => this.#reopen(stream));
    await previous?.close();
  }

  async #reopen(ended: McpSubscription): Promise<void> {
    while (this.#stream === ended) {
      this.#backOff.failed();
      await delay(this.#backOff.remainingMs, undefined, { ref: false });
      if (!this.client.transport) return;
      await this.renew().then(this.onGap, () => {});
    }
  }
}
