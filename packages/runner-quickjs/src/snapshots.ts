/**
 * Parsing is most of a query's time, so the pool keeps a sandbox's memory as it was just after the inputs were parsed.
 * A snapshot is found only by the names and the whole text of those inputs.
 */
import type { Snapshot, Variable } from './sandbox/job.js';

/** Less JSON than this is parsed faster than a snapshot is restored. */
const MIN_JSON_CHARS = 500_000;

export interface CacheLimits {
  /** What the copies of parsed inputs, and their texts, may take together. Default: 256 MiB. */
  readonly maxCachedBytes: number;
  /** How long such a copy is kept after its last use. Default: 1 minute. */
  readonly cacheMs: number;
}

/** A snapshot moves to the thread and back, so that it is never copied on the host's thread. */
export interface Loan {
  readonly snapshot?: Snapshot;
  /** The size up to which a new snapshot would be kept. */
  readonly maxBytes: number;
  /** Takes the snapshot, lent or new, or nothing if the job ended without one. Only the first call counts. */
  readonly settle: (snapshot?: Snapshot) => void;
}

type TextVariable = Extract<Variable, { text: string }>;

interface Entry {
  readonly variables: readonly TextVariable[];
  readonly snapshot: Snapshot;
  readonly bytes: number;
  readonly expiry: NodeJS.Timeout;
  /** Present while a thread has the snapshot. */
  loanSettled?: Promise<void>;
}

export class Snapshots {
  /** The least recently used comes first. */
  readonly #entries = new Set<Entry>();
  readonly #limits: CacheLimits;
  #bytes = 0;

  constructor(limits: CacheLimits) {
    this.#limits = limits;
  }

  async borrow(variables: readonly Variable[]): Promise<Loan> {
    if (!variables.every((variable) => 'text' in variable) || jsonChars(variables) < MIN_JSON_CHARS)
      return { maxBytes: 0, settle() {} };
    let entry = this.#find(variables);
    for (; entry?.loanSettled; entry = this.#find(variables)) await entry.loanSettled;

    let isSettled = false;
    let wakeBorrowers = (): void => {};
    if (entry) entry.loanSettled = new Promise((resolve) => (wakeBorrowers = resolve));
    return {
      snapshot: entry?.snapshot,
      maxBytes: this.#limits.maxCachedBytes - textBytes(variables),
      settle: (snapshot) => {
        if (isSettled) return;
        isSettled = true;
        if (entry) this.#drop(entry);
        if (snapshot && !this.#find(variables)) this.#keep(variables, snapshot);
        wakeBorrowers();
      },
    };
  }

  #find(variables: readonly TextVariable[]): Entry | undefined {
    return [...this.#entries].find((entry) => areSame(entry.variables, variables));
  }

  #keep(variables: readonly TextVariable[], snapshot: Snapshot): void {
    const entry: Entry = {
      variables,
      snapshot,
      bytes: snapshot.memory.byteLength + textBytes(variables),
      expiry: setTimeout(() => this.#drop(entry), this.#limits.cacheMs).unref(),
    };
    this.#entries.add(entry);
    this.#bytes += entry.bytes;
    for (const oldest of this.#entries) if (this.#bytes > this.#limits.maxCachedBytes) this.#drop(oldest);
  }

  #drop(entry: Entry): void {
    clearTimeout(entry.expiry);
    if (this.#entries.delete(entry)) this.#bytes -= entry.bytes;
  }
}

function areSame(these: readonly TextVariable[], those: readonly TextVariable[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ name, isJson, text }, index) => {
      const other = those[index]!;
      return name === other.name && isJson === other.isJson && text === other.text;
    })
  );
}

function jsonChars(variables: readonly TextVariable[]): number {
  return variables.reduce((sum, { text, isJson }) => sum + (isJson ? text.length : 0), 0);
}

/** At most: a string takes one or two bytes for each character. */
function textBytes(variables: readonly TextVariable[]): number {
  return variables.reduce((sum, { text }) => sum + 2 * text.length, 0);
}
