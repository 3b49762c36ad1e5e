const MAX_RUN_LENGTH = 128;

/**
 * Items in order, kept in short runs so that a change moves a few neighbours and not the whole set.
 * No two items may compare as equal, and an item's key must not change while it is in the set.
 */
export class SortedSet<Item extends Key, Key = Item> {
  /** None is empty. */
  readonly #runs: Item[][] = [];

  constructor(private readonly compare: (a: Key, b: Key) => number) {}

  get first(): Item | undefined {
    return this.#runs[0]?.[0];
  }

  add(item: Item): void {
    const [runIndex, index] = this.#placeOf(item);
    const run = this.#runs[runIndex];
    if (!run) return void this.#runs.push([item]);
    run.splice(index, 0, item);
    if (run.length > MAX_RUN_LENGTH) this.#runs.splice(runIndex + 1, 0, run.splice(MAX_RUN_LENGTH / 2));
  }

  delete(item: Item): void {
    const [runIndex, index] = this.#placeOf(item);
    const run = this.#runs[runIndex];
    if (run?.[index] !== item) return;
    run.splice(index, 1);
    if (run.length === 0) this.#runs.splice(runIndex, 1);
  }

  *ascending(): Generator<Item> {
    for (const run of this.#runs) yield* run;
  }

  /** From the last item, or from the last that comes before `key`. */
  *descending(key?: Key): Generator<Item> {
    const [start, end] = key === undefined ? [this.#runs.length - 1] : this.#placeOf(key);
    for (let runIndex = start; runIndex >= 0; runIndex--) {
      yield* this.#runs[runIndex]?.slice(0, runIndex === start ? end : undefined).reverse() ?? [];
    }
  }

  /** Where this key is, or belongs. */
  #placeOf(key: Key): [runIndex: number, index: number] {
    const runsStarted = countLeading(this.#runs, (run) => this.compare(run[0] as Item, key) <= 0);
    const runIndex = Math.max(runsStarted - 1, 0);
    return [runIndex, countLeading(this.#runs[runIndex] ?? [], (item) => this.compare(item, key) < 0)];
  }
}

/** Binary search, where the items that match all come first. */
function countLeading<Item>(items: readonly Item[], matches: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (matches(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
