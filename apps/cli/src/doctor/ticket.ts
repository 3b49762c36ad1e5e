import { randomUUID } from 'node:crypto';
import { withStore } from '../stores/artifacts.js';
import type { ProxyEntry } from '../wrap/proxy-entry.js';
import type { Connection } from './connect.js';

const TTL_MS = 10 * 60_000;

/**
 * Stores a result where a server's proxy would, and resolves to whether the built-in tools can read and query it. No
 * tool of the server is called, since any of them may change something.
 */
export async function ticketIsReadable({ launch }: ProxyEntry, builtIns: Connection): Promise<boolean> {
  const scope = { conversationId: String(launch.session.value) };
  const data = randomUUID();
  return withStore({ store: String(launch.store.value), writes: true }, async (store) => {
    const input = { kind: 'doctor/check', mediaType: 'text/plain', data, expiresAt: Date.now() + TTL_MS };
    const { ref } = (await store.put(scope, input)).meta;
    try {
      const answers = [await builtIns.call('read_artifact', { ref })];
      if (builtIns.tools.includes('query_artifact'))
        answers.push(await builtIns.call('query_artifact', { code: ref }));
      return answers.every((answer) => answer.includes(data));
    } finally {
      await store.delete(scope, ref);
    }
  });
}
