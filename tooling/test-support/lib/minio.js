import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.js';
import { CACHE, installFromCondaForge, onPath } from './programs.js';

const HOW_TO_GET = 'Put minio on PATH, set AF_MINIO to it, or install micromamba, which then fetches it.';

/** Resolves to `{ binary }`, installing MinIO if it can, or to `{ missing }`, which says how to get it. */
export async function findMinio() {
  const { AF_MINIO } = process.env;
  if (AF_MINIO && !existsSync(AF_MINIO)) throw new Error(`AF_MINIO is ${AF_MINIO}, which does not exist.`);
  const cached = join(CACHE, 'minio');
  const binary = AF_MINIO || onPath('minio') || [cached].find(existsSync);
  if (binary) return { binary };
  if (!onPath('micromamba')) return { missing: `MinIO was not found. ${HOW_TO_GET}` };
  return install(cached).then(
    () => ({ binary: cached }),
    (error) => ({ missing: `MinIO could not be installed. ${HOW_TO_GET}\n${error.message}` }),
  );
}

/** Each installer works in a folder of its own and publishes the one static binary by rename, so two may race. */
async function install(target) {
  await mkdir(CACHE, { recursive: true });
  const stage = await mkdtemp(`${target}-`);
  try {
    await installFromCondaForge('minio-server', join(stage, 'env'));
    await copyFile(join(stage, 'env', 'bin', 'minio'), join(stage, 'minio'));
    await rename(join(stage, 'minio'), target);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/**
 * Starts an empty MinIO on loopback. `config` is for `new S3Client`, and `env` says the same to a child process.
 * @returns {Promise<{ endpoint: string, config: object, env: object, stop(): Promise<void> }>}
 */
export async function startMinio() {
  const { binary, missing } = await findMinio();
  if (missing) throw new Error(missing);
  // Another process can take the port between our choosing it and MinIO's binding it.
  return launch(binary).catch(() => launch(binary));
}

async function launch(binary) {
  const folder = await mkdtemp(join(tmpdir(), 'af-minio-'));
  const address = `127.0.0.1:${await freePort()}`;
  const endpoint = `http://${address}`;
  const region = 'us-east-1';
  const credentials = { accessKeyId: 'af-tests', secretAccessKey: randomUUID() };
  const server = spawn(binary, ['server', '--quiet', '--address', address, join(folder, 'data')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      HOME: folder,
      MINIO_ROOT_USER: credentials.accessKeyId,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
      // By default it drops a reader that pauses for 30 seconds, and one test pauses for nearly as long.
      MINIO_IDLE_TIMEOUT: '5m',
    },
  });
  let log = '';
  let hasEnded = false;
  server.stderr.on('data', (text) => (log += text));
  const ended = once(server, 'close')
    .catch((error) => (log += error.message))
    .then(() => (hasEnded = true));
  const kill = () => server.kill('SIGKILL');
  process.once('exit', kill);

  async function stop() {
    process.off('exit', kill);
    kill();
    await ended;
    await rm(folder, { recursive: true, force: true });
  }

  const deadline = Date.now() + 50_000;
  while (!(await isReady(endpoint))) {
    if (hasEnded || Date.now() > deadline) {
      await stop();
      throw new Error(`MinIO did not start.\n${log}`);
    }
    await sleep(50);
  }
  const env = {
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  return { endpoint, config: { endpoint, region, credentials, forcePathStyle: true }, env, stop };
}

function isReady(endpoint) {
  return fetch(`${endpoint}/minio/health/cluster`, {
    method: 'HEAD',
    signal: AbortSignal.timeout(5000),
  }).then(
    (response) => response.ok,
    () => false,
  );
}
