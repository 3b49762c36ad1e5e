import { setTimeout as delay } from 'node:timers/promises';
import { PROXY_INFO } from '../wire.js';
import { PATIENCE_MS, Upstream, type DownstreamClient, type UpstreamOptions } from './upstream.js';
import type { Implementation, LoggingLevel } from '@modelcontextprotocol/server';
import type { McpServerConfig } from './config.js';

/** The servers behind one proxy, which start together. */
export class Servers {
  readonly all: readonly Upstream[];
  /** Settles when all have started or failed, or after `PATIENCE_MS`. */
  waitedFor: Promise<'in time' | 'late'> = Promise.resolve('in time');
  /** Like `waitedFor`, but also waits until one server works or all have failed, since a client may list only once. */
  usable: Promise<unknown> = Promise.resolve();
  /** Warnings are held until one server works. If none works, one error names every server. */
  #heldWarnings?: string[] = [];
  #isClosed = false;
  readonly #warned = new Set<string>();

  constructor(
    configs: Readonly<Record<string, McpServerConfig>>,
    readonly options: UpstreamOptions,
  ) {
    const onWarning = (message: string): void =>
      this.#heldWarnings ? void this.#heldWarnings.push(message) : options.onWarning(message);
    this.all = Object.entries(configs).map(
      ([name, config]) => new Upstream(name, config, { ...options, onWarning }),
    );
  }

  /** The server, if there is exactly one. It also gets requests for names that it does not list, as it would without the proxy. */
  get only(): Upstream | undefined {
    return this.all.length === 1 ? this.all[0] : undefined;
  }

  /** Resolves to an error if every server fails. */
  async start(client?: DownstreamClient): Promise<Error | undefined> {
    if (this.#isClosed || this.all.length === 0) return undefined;
    let isLate = false;
    const starts = this.all.map(async (upstream) => {
      await upstream.start(client);
      // The proxy stays up without a login, to tell the model so, and to connect once there is one.
      if (upstream.problem && !upstream.needsLogin) throw new Error(upstream.describe());
      this.#releaseWarnings();
      if (isLate) upstream.announceChanges();
    });
    const oneWorks = Promise.any(starts).then(
      () => undefined,
      ({ errors }: AggregateError) => new Error(errors.map(({ message }: Error) => message).join(' ')),
    );
    this.waitedFor = Promise.race([
      Promise.allSettled(starts).then(() => 'in time' as const),
      delay(PATIENCE_MS, 'late' as const, { ref: false }),
    ]);
    void this.waitedFor.then((when) => (isLate = when === 'late'));
    this.usable = Promise.all([this.waitedFor, oneWorks]);
    const failure = await oneWorks;
    this.#heldWarnings = undefined;
    return this.#isClosed ? undefined : failure;
  }

  /** Each server's instructions, or the reason why that server is unavailable. */
  instructions(): string[] {
    return this.all.flatMap((upstream) =>
      upstream.problem ? upstream.describe() : (upstream.instructions ?? []),
    );
  }

  /** What the proxy calls itself: the only server's name, title and version, or else its own. */
  identity(): Implementation {
    return this.only?.info ?? PROXY_INFO;
  }

  warnOnce(message: string): void {
    if (!this.#warned.has(message)) this.options.onWarning(message);
    this.#warned.add(message);
  }

  async setLogLevel(level: LoggingLevel): Promise<void> {
    await this.usable;
    const logging = this.all.filter((upstream) => upstream.offers('logging'));
    await Promise.allSettled(logging.map((upstream) => upstream.request('logging/setLevel', { level })));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#releaseWarnings();
    await Promise.allSettled(this.all.map((upstream) => upstream.close()));
  }

  #releaseWarnings(): void {
    const held = this.#heldWarnings ?? [];
    this.#heldWarnings = undefined;
    for (const message of held) this.options.onWarning(message);
  }
}
