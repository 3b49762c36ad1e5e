import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Upstream } from '../src/proxy/upstream.js';
import { textOf } from './support.js';

// The limit is lowered, so that the server need not write 512 MiB. stdio.test.ts holds the real one.
vi.mock('../src/wire.js', async (original) => ({ ...(await original()), MAX_READ_BYTES: 2 ** 20 }));

test("a server's message past the limit fails the call with that reason, and the next call works", async () => {
  const config = { command: process.execPath, args: [join(import.meta.dirname, 'raw-server.js')] };
  const onWarning = vi.fn();
  const upstream = new Upstream('u', config, { timeoutMs: 20_000, onNotification() {}, onWarning });
  onTestFinished(() => upstream.close());
  await upstream.start();
  const context = { mcpReq: { signal: new AbortController().signal } };
  const reply = (text) => {
    const json = JSON.stringify({ content: [{ type: 'text', text }] });
    return upstream.forward('tools/call', { name: 'reply', arguments: { json } }, context);
  };
  const reason = /"u" failed \(it sent a message of over 1 MiB.*may have run.*ask for less/;
  await expect(reply('x'.repeat(2 ** 20))).rejects.toThrow(reason);
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(reason)]]);
  expect(textOf(await reply('short'))).toBe('short');
});
