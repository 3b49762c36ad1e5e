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
}

/** Bounds both the work that runs and the work that waits. Unlike `p-queue`, it weighs the work. */
export function createQueue({ capacity, maxQueued }: QueueLimits): Queue {
  const waiting = new Set<{ readonly weight: number; admit(): void }>();
  let used = 0;

  function admitWhatFits(): void {
    for (const next of waiting) {
      if (used + next.weight > capacity) return;
      waiting.delete(next);
      next.admit();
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

  return {
    async enter(signal, asked = 1) {
      signal.throwIfAborted();
      const weight = Math.min(asked, capacity);
      if (waiting.size === 0 && used + weight <= capacity) return take(weight);
      if (waiting.size >= maxQueued) return undefined;
      const release = await new Promise<(() => void) | undefined>((resolve) => {
        const leave = (): void => {
          waiting.delete(waiter);
          resolve(undefined);
          admitWhatFits();
        };
        const admit = (): void => {
          signal.removeEventListener('abort', leave);
          resolve(take(weight));
        };
        const waiter = { weight, admit };
        waiting.add(waiter);
        signal.addEventListener('abort', leave, { once: true });
      });
      if (!release) throw signal.reason;
      return release;
    },
  };
}
