/** Long work that shares the one thread: it is written as a generator, which yields wherever it could pause. */
export type Steps<Result> = Generator<unknown, Result, undefined>;

const TURN_MS = 10;
/** Taken now, so that a program's fake timers cannot hold the work up. */
const { setTimeout } = globalThis;

/** Does the work with no pause. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Does the work in short turns, and lets the event loop run between them. An abort rejects at the next pause. */
export async function inTurns<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (let turnEnds = performance.now() + TURN_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnds) continue;
    await new Promise((resolve) => setTimeout(resolve, 0));
    signal?.throwIfAborted();
    turnEnds = performance.now() + TURN_MS;
  }
}
