/** QuickJS reads the time from its thread's `Date`. The thread runs nothing else, so its `Date` is ours to change. */
const realNow = Date.now;

// Local time is UTC on every machine. QuickJS takes only this offset from Node, and works out the rest.
Date.prototype.getTimezoneOffset = () => 0;

/** Stops the clock at `time`. Without one, the clock runs. */
export function setClock(time: number | undefined): void {
  Date.now = time === undefined ? realNow : () => time;
}
