interface QueueLimits {
  /** What the work that is running may weigh together. */
  readonly capacity: number;
  /** How many may wait. */
  readonly maxQueued: number;
}

export interface Queue {
  /**
   * Waits for room, in order of arrival. Resolves to the function that gives the room back, which is safe to call
   * twice, or to `undefined` if the queue is full. Rejects if `signal` aborts first.
   *
   * @param weight Default: 1. What weighs more than the capacity runs alone.
   */
  enter(signal: AbortSignal, weight?: number): Promise<(() => void) | undefined>;
  /** The same for work of weight 1 that had room and gave it back. It goes ahead of new work, and is never refused. */
  reenter(signal: AbortSignal): Promise<() => void>;
}

interface Waiter {
  readonly weight: number;
  admit(): void;
}

/** Bounds both the work that runs and the work that waits. Unlike `p-queue`, it weighs the work. */
export function createQueue({ capacity, maxQueued }: QueueLimits): Queue {
  const returning = new Set<Waiter>();
  const arriving = new Set<Waiter>();
  let used = 0;

  function admitWhatFits(): void {
    for (const line of [returning, arriving]) {
      for (const next of line) {
        if (used + next.weight > capacity) return;
        line.delete(next);
        next.admit();
      }
    }
  }

  function take(weight: number): () => void {
    let held = weight;
    used += held;
    return () => {
      used -= held;
      held = 0;
      admitWhatFits();
    };
  }

  async function waitIn(line: Set<Waiter>, signal: AbortSignal, weight: number): Promise<() => void> {
    const release = await new Promise<(() => void) | undefined>((resolve) => {
      const leave = (): void => {
        line.delete(waiter);
        resolve(undefined);
        admitWhatFits();
      };
      const admit = (): void => {
        signal.removeEventListener('abort', leave);
        resolve(take(weight));
      };
      const waiter = { weight, admit };
      line.add(waiter);
      signal.addEventListener('abort', leave, { once: true });
    });
    if (!release) throw signal.reason;
    return release;
  }

  return {
    async enter(signal, asked = 1) {
      signal.throwIfAborted();
      const weight = Math.min(asked, capacity);
      if (returning.size + arriving.size === 0 && used + weight <= capacity) return take(weight);
      return arriving.size < maxQueued ? await waitIn(arriving, signal, weight) : undefined;
    },
    async reenter(signal) {
      signal.throwIfAborted();
      return used + 1 <= capacity ? take(1) : await waitIn(returning, signal, 1);
    },
  };
}
