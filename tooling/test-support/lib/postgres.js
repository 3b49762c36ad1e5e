import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, chown, mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';
import { CACHE, installFromCondaForge, onPath } from './programs.js';

const HOW_TO_GET =
  'Set AF_POSTGRES to the folder that holds initdb, postgres and psql, or install micromamba, which then fetches them.';
const SUPERUSER = 'af';

// Postgres and PgBouncer refuse to run as root, and no other user can enter root's home.
const IS_ROOT = process.getuid?.() === 0;
const PROGRAMS = IS_ROOT ? '/var/cache/af' : CACHE;
const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
const OWNER = IS_ROOT ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};

/** Resolves to `{ bin }`, installing Postgres if it can, or to `{ missing }`, which says how to get it. */
export async function findPostgres() {
  const { AF_POSTGRES } = process.env;
  if (AF_POSTGRES && !existsSync(join(AF_POSTGRES, 'initdb'))) {
    throw new Error(`AF_POSTGRES is ${AF_POSTGRES}, which holds no initdb.`);
  }
  const cached = join(PROGRAMS, 'postgres');
  const bin = AF_POSTGRES || join(cached, 'bin');
  if (existsSync(bin)) return { bin };
  if (!onPath('micromamba')) return { missing: `Postgres was not found. ${HOW_TO_GET}` };
  return install(cached).then(
    () => ({ bin }),
    (error) => ({ missing: `Postgres could not be installed. ${HOW_TO_GET}\n${error.message}` }),
  );
}

/** An installation cannot be moved, so each installer makes its own and publishes it by a link. Two may race. */
async function install(link) {
  await mkdir(PROGRAMS, { recursive: true });
  const stage = await mkdtemp(`${link}-`);
  try {
    await chmod(stage, 0o755);
    await installFromCondaForge('postgresql', join(stage, 'env'));
    await symlink(join(stage, 'env'), link);
  } catch (error) {
    await rm(stage, { recursive: true, force: true });
    if (error.code !== 'EEXIST') throw error;
  }
}

/** Resolves to `{ binary }`, or to `{ missing }`, which says how to get it. */
export async function findPgBouncer() {
  const { AF_PGBOUNCER } = process.env;
  if (AF_PGBOUNCER && !existsSync(AF_PGBOUNCER)) {
    throw new Error(`AF_PGBOUNCER is ${AF_PGBOUNCER}, which does not exist.`);
  }
  const binary = AF_PGBOUNCER || onPath('pgbouncer') || ['/usr/sbin/pgbouncer'].find(existsSync);
  if (binary) return { binary };
  return { missing: 'PgBouncer was not found. Run `apt-get install pgbouncer`, or set AF_PGBOUNCER to it.' };
}

/**
 * Starts an empty Postgres on loopback. Its user is a superuser, and every role logs in with its password.
 * A commit waits for the disk only with `fsync`.
 *
 * - `connectionString` names the database `postgres`. `createDatabase()` resolves to the string of a new, empty one.
 * - `halt()` ends the server and keeps its data, and `resume()` starts it again on the same port. `restart()` does both.
 *   `{ crash: true }` ends it with no checkpoint, so that it has to recover.
 * - `restartWith(files)` first writes texts into its data folder by name, such as `pg_hba.conf`.
 * - `stop()` ends it for good, and removes its data.
 */
export async function startPostgres({ fsync = false, maxConnections = 200 } = {}) {
  const { bin, missing } = await findPostgres();
  if (missing) throw new Error(missing);
  const folder = await ownedFolder('af-postgres-');
  const [data, passwordFile, password] = [join(folder, 'data'), join(folder, 'password'), randomUUID()];
  const run = (program, args) =>
    promisify(execFile)(join(bin, program), args, { ...OWNER, cwd: folder, env: {} });
  let port, server;

  async function resume() {
    const settings = {
      port,
      listen_addresses: '127.0.0.1',
      unix_socket_directories: '',
      fsync,
      max_connections: maxConnections,
    };
    const args = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    server = await launch(
      join(bin, 'postgres'),
      ['-D', data, ...args],
      folder,
      'ready to accept connections',
    );
  }
  const halt = async ({ crash = false } = {}) => server?.end(crash ? 'SIGQUIT' : 'SIGINT');
  async function stop() {
    await halt({ crash: true });
    await rm(folder, { recursive: true, force: true });
  }

  try {
    await writeFile(passwordFile, password);
    const login = ['--username', SUPERUSER, '--pwfile', passwordFile, '--auth', 'scram-sha-256'];
    await run('initdb', ['--pgdata', data, '--no-sync', '--encoding', 'UTF8', '--locale', 'C', ...login]);
    await onFreePort((free) => ((port = free), resume()));
  } catch (error) {
    await stop();
    throw error;
  }

  const stringOf = (database) => `postgres://${SUPERUSER}:${password}@127.0.0.1:${port}/${database}`;
  const connectionString = stringOf('postgres');
  async function createDatabase() {
    const name = `test_${randomUUID().replaceAll('-', '')}`;
    await run('psql', ['--no-psqlrc', '--command', `CREATE DATABASE ${name}`, connectionString]);
    return stringOf(name);
  }
  const restart = (how) => halt(how).then(resume);
  async function restartWith(files) {
    for (const [name, text] of Object.entries(files)) {
      await writeFile(join(data, name), text, { mode: 0o600 });
      if (IS_ROOT) await chown(join(data, name), OWNER.uid, OWNER.gid);
    }
    await restart();
  }
  return { port, connectionString, createDatabase, halt, resume, restart, restartWith, stop };
}

/**
 * Starts PgBouncer in transaction mode, before a server from `startPostgres`. `through(connectionString)` is the string
 * that reaches the same database by way of it. Its pool is small, so that clients do share connections.
 */
export async function startPgBouncer(postgres, { maxClients = 500 } = {}) {
  const { binary, missing } = await findPgBouncer();
  if (missing) throw new Error(missing);
  const folder = await ownedFolder('af-pgbouncer-');
  await writeFile(join(folder, 'users'), `"${SUPERUSER}" "${new URL(postgres.connectionString).password}"\n`);
  let port;
  const server = await onFreePort(async (free) => {
    port = free;
    const settings = [
      '[databases]',
      `* = host=127.0.0.1 port=${postgres.port}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users',
      'pool_mode = transaction',
      'default_pool_size = 4',
      'server_round_robin = 1',
      `max_client_conn = ${maxClients}`,
    ];
    await writeFile(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
    return launch(binary, ['pgbouncer.ini'], folder, 'process up');
  });

  return {
    port,
    through: (connectionString) => Object.assign(new URL(connectionString), { port }).href,
    async stop() {
      await server.end('SIGQUIT');
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function ownedFolder(prefix) {
  const folder = await mkdtemp(join(tmpdir(), prefix));
  if (IS_ROOT) await chown(folder, OWNER.uid, OWNER.gid);
  return folder;
}

/** Another process can take the port between our choosing it and the server's binding it. */
function onFreePort(start) {
  const attempt = async () => start(await freePort());
  return attempt().catch(attempt);
}

/** Resolves once the program has logged `readyText`. */
async function launch(binary, args, cwd, readyText) {
  const child = spawn(binary, args, { ...OWNER, cwd, env: {}, stdio: ['ignore', 'ignore', 'pipe'] });
  // SIGKILL would leave Postgres's workers and shared memory behind.
  const quit = () => child.kill('SIGQUIT');
  process.once('exit', quit);
  let log = '';
  const ended = once(child, 'close')
    .catch((error) => (log += error.message))
    .then(() => process.off('exit', quit));

  await new Promise((resolve, reject) => {
    child.stderr.on('data', function listen(text) {
      log += text;
      if (log.includes(readyText)) resolve(void child.stderr.off('data', listen).resume());
    });
    void ended.then(() => reject(new Error(`${binary} did not start.\n${log}`)));
  });
  return { end: async (signal) => (child.kill(signal), void (await ended)) };
}
