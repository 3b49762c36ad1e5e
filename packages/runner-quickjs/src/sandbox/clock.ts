/** QuickJS reads the time from its thread's `Date`. The thread runs nothing else, so its `Date` is ours to change. */
const realNow = Date.now;

/** Stops the clock at `time`. Without one, the clock runs. */
export function setClock(time: number | undefined): void {
  Date.now = time === undefined ? realNow : () => time;
}
