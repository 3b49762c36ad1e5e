import { once } from 'node:events';
import { sqliteSessions } from '@af/sessions-sqlite';
import { serve } from '@hono/node-server';
import { Activity } from './activity.js';
import { createAnalyst } from './analyst/agent.js';
import { realModel } from './analyst/real-model.js';
import { createApp } from './app.js';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ArtifactStore } from '@af/artifacts-core';

export interface ViewerOptions {
  readonly store: ArtifactStore;
  /** The SQLite file that keeps the conversations. */
  readonly sessionsFile: string;
  /** `PROVIDER:ID`. Default: a scripted analyst. */
  readonly model?: string;
  /** How long a real model may send nothing before its turn fails. Default: a minute. */
  readonly silenceMs?: number;
  /** With 0, any that is free. */
  readonly port: number;
}

export interface Viewer {
  readonly url: string;
  /** Stops the turns that are running, once their questions and files are saved. */
  close(): Promise<void>;
}

/** Serves the analyst and its page on loopback. */
export async function startViewer(options: ViewerOptions): Promise<Viewer> {
  const { store, sessionsFile, model, silenceMs, port } = options;
  const provider = model === undefined ? undefined : await realModel(model, silenceMs);
  const activity = new Activity();
  const sessions = sqliteSessions({ file: sessionsFile });
  try {
    const app = createApp(createAnalyst({ provider, store, sessions }), model, activity);
    const server = serve({
      fetch: app.fetch,
      hostname: '127.0.0.1',
      port,
      overrideGlobalObjects: false,
    }) as Server;
    await once(server, 'listening');
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      async close() {
        const closed = once(server.close(), 'close');
        server.closeAllConnections();
        await closed;
        await activity.ended();
        await sessions.close();
      },
    };
  } catch (cause) {
    await sessions.close();
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  }
}
