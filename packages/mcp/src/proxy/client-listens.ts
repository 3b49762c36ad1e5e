import { isRecord } from '../record.js';
import type { Transport } from '@modelcontextprotocol/server';

/**
 * Tells of each resource that a client of the 2026 protocol listens to. The SDK answers that request itself, and passes
 * on only the updates that the client still wants. But a server sends none until it has been asked.
 *
 * @param transport One that is being served already.
 */
export function onListen(transport: Transport, subscribe: (uri: string) => void): void {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    deliver?.(message, extra);
    if (!('method' in message) || message.method !== 'subscriptions/listen') return;
    const filter = message.params?.notifications;
    const uris = isRecord(filter) ? filter.resourceSubscriptions : undefined;
    if (Array.isArray(uris)) for (const uri of uris) subscribe(String(uri));
  };
}
