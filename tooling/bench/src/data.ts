import type { ArtifactPutResult, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { Contender } from './measure.js';

export const KB = 1000;
export const MB = 1000 * KB;
export const scope: ArtifactScope = { conversationId: 'bench' };

export interface Sale {
  readonly id: number;
  readonly region: string;
  readonly amount: number;
}

const REGIONS = ['north', 'south', 'east', 'west'];

/** Repeats `make` until the items' texts have about this many bytes. */
function fill<Item>(bytes: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let size = 0; size < bytes; size += JSON.stringify(items.at(-1)).length + 1)
    items.push(make(items.length));
  return items;
}

const sale = (id: number): Sale => ({ id, region: REGIONS[id % 4]!, amount: ((id * 7919) % 100_000) / 100 });

export function sales(bytes: number): Sale[] {
  return fill(bytes, sale);
}

export function salesCsv(bytes: number): string {
  return ['id,region,amount', ...fill(bytes, (id) => Object.values(sale(id)).join())].join('\n');
}

/** Records of ten fields. */
export function orders(count: number): object[] {
  return Array.from({ length: count }, (_, id) => ({
    id,
    customer: `Customer ${id % 700}`,
    email: `buyer${id}@example.com`,
    orderedAt: new Date(Date.UTC(2026, 0, 1 + (id % 365))).toISOString(),
    status: ['paid', 'shipped', 'refunded'][id % 3],
    country: ['DE', 'FR', 'JP', 'US'][id % 4],
    quantity: 1 + (id % 9),
    unitPrice: 4.99 + (id % 50),
    isGift: id % 7 === 0,
    coupon: id % 5 ? null : 'SPRING',
  }));
}

/** Ten of its lines, evenly spread, hold `ERROR`. */
export function log(bytes: number): string {
  const lines = fill(
    bytes,
    (id) => `${new Date(id * 137).toISOString()} INFO GET /orders/${id} 200 ${id % 97}ms`,
  );
  for (let n = 0; n < 10; n++) {
    const index = Math.floor((lines.length * n) / 10);
    lines[index] = lines[index]!.replace('INFO', 'ERROR');
  }
  return lines.join('\n');
}

export const SMALL = sales(KB);

export function put(store: ArtifactStore, data: unknown, into = scope): Promise<ArtifactPutResult> {
  const mediaType = data instanceof Uint8Array ? 'application/octet-stream' : 'application/json';
  return store.put(into, { kind: 'bench/data', mediaType, data });
}

/** A put that leaves its scope as large as it was. */
export function undonePut(store: ArtifactStore, data: unknown, into = scope): Contender {
  return {
    run: () => put(store, data, into),
    undo: ({ meta }: ArtifactPutResult) => store.delete(into, meta.ref),
  };
}

export async function filled<Store extends ArtifactStore>(store: Store, count: number): Promise<Store> {
  for (let done = 0; done < count; done += 100) {
    await Promise.all(Array.from({ length: Math.min(100, count - done) }, () => put(store, SMALL)));
  }
  return store;
}
