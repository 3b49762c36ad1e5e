import { expect, test } from 'vitest';
import { SortedSet } from '../src/sorted-set.js';

test('it agrees with a sorted array as it grows over many runs and empties again', () => {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) % 2000;
  const ascending = (a, b) => a - b;
  const set = new SortedSet(ascending);
  const model = new Set();

  for (let step = 0; step < 30_000; step++) {
    const item = random();
    if (model.delete(item) || step > 5000) set.delete(item);
    else {
      model.add(item);
      set.add(item);
    }
    if (step % 250 > 0) continue;
    const sorted = [...model].sort(ascending);
    const key = random();
    expect(set.first).toBe(sorted[0]);
    expect([...set.ascending()]).toEqual(sorted);
    expect([...set.descending()]).toEqual(sorted.toReversed());
    expect([...set.descending(key)]).toEqual(sorted.filter((each) => each < key).reverse());
  }
});
