import { setTimeout as delay } from 'node:timers/promises';
import { PATIENCE_MS, Upstream, type DownstreamClient, type UpstreamOptions } from './upstream.js';
import type { LoggingLevel } from '@modelcontextprotocol/server';
import type { McpServerConfig } from './config.js';

/** The servers behind one proxy, which start together. */
export class Servers {
  readonly all: readonly Upstream[];
  /** Settles when all have started or failed, or when patience with them has run out. */
  waitedFor: Promise<'in time' | 'late'> = Promise.resolve('in time');
  /** The same, but never while all that could still work are starting: a client may list only once. */
  usable: Promise<unknown> = Promise.resolve();
  /** Kept back until one server works. If none does, one message names them all. */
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

  /** Where there is just one, it answers for what no list names, as it would without the proxy. */
  get only(): Upstream | undefined {
    return this.all.length === 1 ? this.all[0] : undefined;
  }

  /** Resolves to an error if every server fails. */
  async start(client?: DownstreamClient): Promise<Error | undefined> {
    if (this.#isClosed || this.all.length === 0) return undefined;
    let isLate = false;
    const starts = this.all.map(async (upstream) => {
      await upstream.start(client);
      if (upstream.problem) throw new Error(upstream.describe());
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

  /** Each server's own, or why it takes no requests. */
  instructions(): string[] {
    return this.all.flatMap((upstream) =>
      upstream.problem ? upstream.describe() : (upstream.instructions ?? []),
    );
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
