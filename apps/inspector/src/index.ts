import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { createApp } from './app.js';
import { Sessions } from './sessions.js';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';

export interface InspectorOptions {
  readonly store: ArtifactStore;
  /** The sessions to show. It is asked again whenever the page is loaded. */
  readonly scopes: () => Promise<readonly ArtifactScope[]>;
  /** Default: any that is free. */
  readonly port?: number;
}

export interface Inspector {
  /** It holds the token, without which nothing is answered. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves the records of a store as a page on loopback. It rejects if the sessions cannot be listed.
 *
 * @example
 * ```ts
 * import { fileArtifacts } from '@af/artifacts-file';
 * import { startInspector } from '@af/inspector';
 *
 * const store = fileArtifacts({ directory: '.af/artifacts' });
 * const { url } = await startInspector({ store, scopes: async () => [{ conversationId: 'chat-1' }] });
 * console.log(url);
 * ```
 */
export async function startInspector({ store, scopes, port = 0 }: InspectorOptions): Promise<Inspector> {
  await scopes();
  const token = randomBytes(16).toString('hex');
  const { fetch } = createApp(store, new Sessions(store, scopes), token);
  const server = serve({ fetch, hostname: '127.0.0.1', port, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
