import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CHILD = fileURLToPath(new URL('./store-child.js', import.meta.url));

/**
 * How a child makes its store: `(await import(module))[factory](options)`. Give `module` as a file URL, such as
 * `new URL('../dist/index.js', import.meta.url).href`. A store that needs more than JSON, such as a client, gets a
 * small module of its own beside the test.
 * @typedef {{ module: string, factory: string, options: object }} StoreSpec
 */

/**
 * Starts a process for one job of `store-jobs.js`. It resolves once the module is loaded, and opens the store only on
 * `run`, so that several can start together.
 * @param {StoreSpec} spec
 * @param {{ ulimit?: [flag: string, limit: number] }} [limits]
 */
export async function startStoreProcess(spec, { ulimit } = {}) {
  const node = [process.execPath, CHILD, JSON.stringify(spec)];
  const [command, ...args] = ulimit
    ? ['sh', '-c', 'ulimit "$1" "$2" && shift 2 && exec "$@"', 'sh', ...ulimit.map(String), ...node]
    : node;
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const closed = once(child, 'close');
  const messages = on(child, 'message', { close: ['close'] });
  if ((await messages.next()).done) throw new Error(`${spec.module} did not load. Is it built?`);

  return {
    kill: () => child.kill('SIGKILL'),

    /** Resolves to the job's result once the process has ended, or to `undefined` if `kill` ended it. */
    async run(job, input = {}, onProgress = () => {}) {
      child.send({ job, input });
      let result;
      for await (const [message] of messages) {
        if ('progress' in message) onProgress(message.progress);
        else result = message.result;
      }
      const [code, signal] = await closed;
      if (code !== 0 && !child.killed)
        throw new Error(`${job} ended with ${signal ?? code}. See its stderr.`);
      return result;
    },
  };
}

export async function runInProcess(spec, job, input, limits) {
  return (await startStoreProcess(spec, limits)).run(job, input);
}

/**
 * Has several processes open the store at one moment and put `bytes` bytes, `puts` times each.
 * Resolves to every put's `{ meta, swept }`, each process's in its own order.
 */
export async function racePuts(spec, { scope, processes = 4, puts = 25, bytes = 100 }) {
  const children = await Promise.all(Array.from({ length: processes }, () => startStoreProcess(spec)));
  return (await Promise.all(children.map((child) => child.run('putMany', { scope, puts, bytes })))).flat();
}

/**
 * Streams `bytes` in and out again in a process of its own. Resolves to `{ sent, received, peakRssBytes }`. The first
 * two are `{ bytes, crc, mostBytesInOneTurn }`, the last being the most that moved without the event loop turning.
 */
export function streamThrough(spec, { scope, bytes = 2 ** 30 }) {
  return runInProcess(spec, 'streamThrough', { scope, bytes });
}
