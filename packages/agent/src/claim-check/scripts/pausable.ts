import { CallPaused } from '../call/life.js';
import type { CodeHost, HostReply } from '../../runner/runner.js';
import type { Answered, Journal, Request } from './journal.js';

const OTHER_PATH =
  'The script cannot go on after its pause: it did not make the same calls again, or an artifact that it had loaded is gone.';

/** Answers one of the code's requests. It rejects with a `CallPaused` if the request waits for a person. */
export type Answer = (
  number: number,
  path: readonly string[],
  args: readonly unknown[],
) => Promise<HostReply>;

interface Open extends Request {
  readonly ask: () => Promise<HostReply>;
  readonly isLoad: boolean;
  readonly resolve: (reply: HostReply) => void;
}

interface PausableOptions {
  readonly answer: Answer;
  /** Empty for a new script. */
  readonly journal: Journal;
  /** Past this much, replies are no longer kept, and the script cannot pause. */
  readonly maxKeptBytes: number;
  /** Ends the code. */
  readonly stop: (reason: unknown) => void;
}

/** The reason with which the code is ended when all its branches wait for a person. */
export class AllBranchesWait extends Error {
  /** @param journal Absent if the replies were too large to keep. */
  constructor(
    readonly journal: Omit<Journal, 'log'> | undefined,
    readonly states: ReadonlyMap<number, unknown>,
  ) {
    super('The script waits for a person.');
  }
}

/**
 * Stands between the code and its host, for a script that may pause. It keeps each reply, and finds the moment at which only
 * a person can help. On a resume it gives the code the kept replies in their old order, and lets no request through to the
 * host until the code has made exactly the same ones.
 */
export class PausableHost implements Pick<CodeHost, 'call' | 'onWaiting' | 'repeatable'> {
  readonly repeatable: CodeHost['repeatable'];
  readonly #open = new Map<number, Open>();
  /** The state of each request that waits for a person. */
  readonly #paused = new Map<number, unknown>();
  #answered?: Answered[];
  #keptBytes = 0;
  #requests = 0;
  #replayed = 0;
  #isReplaying: boolean;
  #isCodeWaiting = false;

  constructor(private readonly options: PausableOptions) {
    const { seed, startTime, answered, waiting } = options.journal;
    this.repeatable = { seed, startTime };
    this.#answered = [...answered];
    this.#isReplaying = waiting.length > 0;
  }

  readonly call: CodeHost['call'] = (path, args) =>
    new Promise((resolve) => {
      const number = ++this.#requests;
      const ask = (): Promise<HostReply> => this.options.answer(number, path, args);
      const open = { number, key: JSON.stringify([path, args]), isLoad: path[0] === 'load', ask, resolve };
      this.#open.set(number, open);
      if (!this.#isReplaying) this.#forward(open);
    });

  readonly onWaiting = (): void => {
    this.#isCodeWaiting = true;
    if (this.#isReplaying) this.#replayNext().catch(this.options.stop);
    else this.#pauseIfAllWait();
  };

  #forward(open: Open): void {
    open.ask().then(
      (reply) => this.#keep(open, reply),
      (thrown: unknown) => {
        if (!(thrown instanceof CallPaused)) return this.options.stop(thrown);
        this.#paused.set(open.number, thrown.state);
        this.#pauseIfAllWait();
      },
    );
  }

  #keep(open: Open, reply: HostReply): void {
    const { number, key, isLoad } = open;
    const time = Date.now();
    const isKept = !isLoad || 'error' in reply;
    this.#keptBytes += key.length + (isKept && 'data' in reply ? (reply.data?.length ?? 0) : 0);
    if (this.#keptBytes > this.options.maxKeptBytes) this.#answered = undefined;
    this.#answered?.push({ number, key, time, ...(isKept && { reply }) });
    this.#give(open, { ...reply, time });
  }

  #give(open: Open, reply: HostReply): void {
    this.#open.delete(open.number);
    this.#isCodeWaiting = false;
    open.resolve(reply);
  }

  async #replayNext(): Promise<void> {
    const { answered, waiting } = this.options.journal;
    const next = answered[this.#replayed++];
    const isOpen = ({ number, key }: Request): boolean => this.#open.get(number)?.key === key;
    if (!next) {
      if (this.#open.size !== waiting.length || !waiting.every(isOpen)) throw new Error(OTHER_PATH);
      this.#isReplaying = false;
      return this.#open.forEach((open) => this.#forward(open));
    }
    if (!isOpen(next)) throw new Error(OTHER_PATH);
    const open = this.#open.get(next.number)!;
    const reply = next.reply ?? (await open.ask());
    if (!next.reply && 'error' in reply) throw new Error(OTHER_PATH);
    this.#give(open, { ...reply, time: next.time });
  }

  #pauseIfAllWait(): void {
    if (!this.#isCodeWaiting || this.#paused.size === 0 || this.#paused.size < this.#open.size) return;
    const waiting = Array.from(this.#open.values(), ({ number, key }) => ({ number, key }));
    const journal = this.#answered && { ...this.repeatable!, answered: this.#answered, waiting };
    this.options.stop(new AllBranchesWait(journal, this.#paused));
  }
}
