import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, proxyOf, stdioOf } from './clients.js';
import { textOf, troubled } from './support.js';

test("a call lasts until the client's own timeout, which cancels it at the server", async () => {
  const client = await connect(stdioOf(await proxyOf({ slow: troubled() })));
  await client.listTools();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const hanging = client.callTool({ name: 'hang', arguments: {} }, { timeout: 900_000 }).catch(String);
  const cancelled = async () => textOf(await client.call('cancelled'));
  expect(await cancelled()).toBe('0');

  await vi.advanceTimersByTimeAsync(899_000);
  expect(await cancelled()).toBe('0');
  await vi.advanceTimersByTimeAsync(1000);
  expect(await hanging).toMatch(/timed out/);
  vi.useRealTimers();
  await expect.poll(cancelled).toBe('1');
});
