import { createQueue } from '@af/agent/runner';
import type { Limits, Parse } from './job.js';

/** Parses each document in a child process, a few at a time and in the order they came. */
export function isolatedParser(limits: Limits): Parse {
  // A document that waits is in memory already, so refusing it would save nothing.
  const queue = createQueue({ capacity: limits.maxConcurrent, maxQueued: Infinity });
  return async (document, signal) => {
    const release = await queue.enter(signal);
    try {
      const { parseInChild } = await import('./parent.js');
      return await parseInChild(document, limits, signal);
    } finally {
      release?.();
    }
  };
}
