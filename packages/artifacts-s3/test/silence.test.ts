import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { mintArtifactRef } from '@af/artifacts-core';
import { startGcsEmulator } from '@af/test-support/gcs-emulator';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gcsArtifacts } from '../../artifacts-gcs/src/index.js';
import { s3Artifacts } from '../src/index.js';
import { BUCKET, describeOnMinio, server } from './server.js';

const SCOPE = { conversationId: 'c' };
const FILE = { kind: 'file', mediaType: 'application/octet-stream' };
/** More than the buffers of a loopback connection hold. */
const LARGE = randomBytes(24 * 1024 * 1024);
/** Longer than the silence that a store allows. */
const SLOW_MS = 28_000;

let onConnection = () => {};

async function listen(onSocket) {
  const sockets = [];
  const listener = createServer((socket) => {
    sockets.push(socket.on('error', () => {}));
    onSocket(socket);
    onConnection();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${listener.address().port}`;
}

/** Carries about 600 KB a second each way for a connection's first `SLOW_MS`. */
function slowLinkTo(endpoint) {
  const carry = async (from, to) => {
    const until = Date.now() + SLOW_MS;
    for await (const chunk of from) {
      to.write(chunk);
      if (Date.now() < until) await sleep(chunk.length / 600);
    }
    to.end();
  };
  return listen((near) => {
    const far = connect(Number(new URL(endpoint).port), '127.0.0.1').on('error', () => {});
    Promise.all([carry(near, far), carry(far, near)]).catch(() => [near.destroy(), far.destroy()]);
  });
}

/** Each with the client that the store makes itself. */
const STORES = {
  async S3(endpoint) {
    vi.stubEnv('AWS_ENDPOINT_URL', endpoint);
    const store = s3Artifacts({ bucket: BUCKET });
    onTestFinished(() => store.close());
    // The SDK reads the variable at its first request, which has to come before the next store changes it.
    const first = new AbortController();
    onConnection = () => first.abort();
    await store.list(SCOPE, { signal: first.signal }).catch(() => {});
    return store;
  },
  async GCS(endpoint) {
    vi.stubEnv('STORAGE_EMULATOR_HOST', endpoint);
    return gcsArtifacts({ bucket: BUCKET });
  },
};

function everyVerb(store) {
  const ref = mintArtifactRef();
  return [
    ...['head', 'get', 'getStream', 'delete'].map((verb) => store[verb](SCOPE, ref)),
    ...['small', LARGE].map((data) => store.put(SCOPE, { ...FILE, data })),
    store.putStream(SCOPE, { ...FILE, bytes: LARGE.length }, new Blob([LARGE]).stream()),
    store.list(SCOPE),
    store.sweep(),
  ];
}

describeOnMinio('S3 and GCS, in real time', () => {
  test(
    'a silent server fails every verb within 35 s, and a slow one fails none',
    { timeout: 120_000 },
    async () => {
      const emulator = await startGcsEmulator();
      onTestFinished(() => emulator.stop());
      const endpoints = { S3: server.minio.endpoint, GCS: emulator.endpoint };
      const silent = await listen(() => {});
      const stalling = await listen((socket) =>
        socket.once('data', () => socket.write('HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n ')),
      );
      const faults = [];
      const transfers = [];
      const giveUp = (calls) => {
        const late = sleep(35_000, 'still waiting', { ref: false });
        faults.push(...calls.map((call) => Promise.race([call.catch((error) => error.fault), late])));
      };
      const opened = [];
      for (const [name, open] of Object.entries(STORES)) {
        const direct = await open(endpoints[name]);
        const { meta } = await direct.put(SCOPE, { ...FILE, data: LARGE });
        const slow = await open(await slowLinkTo(endpoints[name]));
        const [stalled, unanswered] = [await open(stalling), await open(silent)];
        const paused = await direct.getStream(SCOPE, meta.ref);
        opened.push({ direct, meta, slow, stalled, unanswered, paused });
      }
      // No clock runs until both stores are set up, since the work of that would count against it.
      for (const { direct, meta, slow, stalled, unanswered, paused } of opened) {
        transfers.push(
          slow.get(SCOPE, meta.ref).then(({ data }) => data),
          slow
            .put(SCOPE, { ...FILE, data: LARGE })
            .then(async (put) => (await direct.get(SCOPE, put.meta.ref)).data),
          sleep(SLOW_MS).then(() => new Response(paused.body).arrayBuffer()),
        );
        giveUp([stalled.list(SCOPE)]);
        giveUp(everyVerb(unanswered));
      }
      const received = await Promise.all(transfers);
      expect(received.map((bytes) => LARGE.equals(new Uint8Array(bytes)))).toEqual(Array(6).fill(true));
      expect(await Promise.all(faults)).toEqual(Array(20).fill('unreachable'));
    },
  );
});
