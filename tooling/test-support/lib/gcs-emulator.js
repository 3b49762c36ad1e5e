import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
const projectId = 'demo-af';
const host = '127.0.0.1';

/**
 * Starts Firebase's storage emulator in this process, on a free loopback port. Every bucket exists in it.
 * Give the SDK `clientOptions`, or give a child process `env`, and run that child asynchronously: this process serves it.
 */
export async function startGcsEmulator() {
  const { EmulatorRegistry } = require('firebase-tools/lib/emulator/registry');
  const { StorageEmulator } = require('firebase-tools/lib/emulator/storage');
  const { createApp } = require('firebase-tools/lib/emulator/storage/server');
  const directory = await mkdtemp(join(tmpdir(), 'af-gcs-'));

  // By default all emulators on a machine share one folder.
  class PrivateEmulator extends StorageEmulator {
    getPersistenceTmpDir() {
      return directory;
    }
  }

  // A busy test must not find its idle connection closed under it.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, host);
  await once(server, 'listening');
  const { port } = server.address();
  const endpoint = `http://${host}:${port}`;

  // Its own start() would download a rules runtime, which the Cloud Storage API does not use.
  const emulator = new PrivateEmulator({ projectId, host, port, rules: [], auto_download: false });
  EmulatorRegistry.set('storage', emulator);
  server.on('request', await createApp(projectId, emulator));

  return {
    endpoint,
    clientOptions: { apiEndpoint: endpoint, projectId },
    env: {
      STORAGE_EMULATOR_HOST: endpoint,
      GOOGLE_CLOUD_PROJECT: projectId,
      METADATA_SERVER_DETECTION: 'none',
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
      await rm(directory, { recursive: true, force: true });
    },
  };
}
