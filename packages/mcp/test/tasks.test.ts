import { expect, test } from 'vitest';
import { connect, connectV1, proxyOf, stdioOf } from './clients.js';
import { fixture, textOf } from './support.js';

const servers = { tasks: fixture('task-server.js') };

test('a tool that needs tasks works as an ordinary call, and its large result becomes a ticket', async () => {
  const client = await connectV1(stdioOf(await proxyOf(servers)));
  const notified = [];
  client.fallbackNotificationHandler = async ({ method }) => void notified.push(method);
  await client.listTools();
  const research = async (finding) =>
    textOf(await client.callTool({ name: 'research', arguments: { finding } }));
  expect(await research('Found.')).toBe('Found.');
  expect(await research('x'.repeat(9000))).toMatch(/"ref":"art_/);
  expect(notified).toEqual([]);
});

test('cancelling the call cancels its task', async () => {
  const client = await connect(stdioOf(await proxyOf(servers)));
  const latest = async () => textOf(await client.call('latest'));
  const stop = new AbortController();
  client.callTool({ name: 'research', arguments: {} }, { signal: stop.signal }).catch(() => {});
  await expect.poll(latest, { timeout: 10_000 }).toBe('working');
  stop.abort();
  await expect.poll(latest, { timeout: 10_000 }).toBe('cancelled');
});
