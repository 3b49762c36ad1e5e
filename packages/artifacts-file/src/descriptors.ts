import pLimit, { type LimitFunction } from 'p-limit';

/** Together these leave room for the rest of a process under `ulimit -n 256`. All its stores share them. */
const MAX_BRIEFLY_OPEN = 64;
const MAX_HELD_BY_STREAMS = 128;

let heldByStreams = 0;

/** Queues work that opens one file and closes it again. It must wait for nothing but the disk, or the queue could stall. */
export const withDescriptor: LimitFunction = pLimit(MAX_BRIEFLY_OPEN);

/**
 * Lets a stream keep its file open until it calls the result. It never waits, as streams can depend on each other:
 * one that gets `undefined` opens its file for each chunk.
 */
export function holdDescriptor(): (() => void) | undefined {
  if (heldByStreams === MAX_HELD_BY_STREAMS) return undefined;
  heldByStreams += 1;
  let isHeld = true;
  return () => {
    if (isHeld) heldByStreams -= 1;
    isHeld = false;
  };
}
