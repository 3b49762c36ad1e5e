import { racePuts, streamThrough } from '@af/test-support/store-process';
import { expect, test } from 'vitest';
import { BUCKET, describeOnMinio, keysUnder, openStore } from './server.js';

const MiB = 1024 * 1024;
const scope = { conversationId: 'c' };
const spec = (options) => ({
  module: new URL('../dist/index.js', import.meta.url).href,
  factory: 's3Artifacts',
  options: { bucket: BUCKET, ...options },
});

describeOnMinio('in other processes, with the default client', () => {
  test('four that put into one budgeted scope leave it exactly at the budget', async () => {
    const puts = await racePuts(spec({ prefix: 'race', retention: { maxCountPerScope: 10 } }), { scope });
    const { artifacts } = await openStore({ prefix: 'race' }).list(scope);
    expect(await keysUnder('race/')).toHaveLength(10);
    const newestTimes = puts.map(({ meta }) => meta.createdAt).sort((a, b) => b - a);
    expect(artifacts.map(({ createdAt }) => createdAt)).toEqual(newestTimes.slice(0, 10));
    const swept = new Set(puts.flatMap((put) => put.swept.map(({ ref }) => ref)));
    expect(swept.size).toBe(puts.length - 10);
  });

  test(
    '1 GiB streams in and out within 200 MiB, while the event loop turns',
    { timeout: 600_000 },
    async () => {
      const { sent, received, peakRssBytes } = await streamThrough(spec({ prefix: 'large' }), { scope });
      expect(received).toMatchObject({ bytes: 1024 * MiB, crc: sent.crc });
      expect(peakRssBytes).toBeLessThan(200 * MiB);
      expect(Math.max(sent.mostBytesInOneTurn, received.mostBytesInOneTurn)).toBeLessThan(32 * MiB);
    },
  );
});
