import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { deserialize } from 'node:v8';
import type { ArtifactView } from '@af/agent/claim-check';
import { tooMuchMemory, type Document, type Job, type Limits, type Outcome } from './job.js';

// The built file, from src and from dist alike.
const CHILD = new URL('../../dist/process/child.js', import.meta.url);
const CANNOT_START =
  'The parser cannot start. If this program is bundled, keep @af/readers out of the bundle (serverExternalPackages in Next.js).';

/** Settles once the child is gone. */
export async function parseInChild(
  document: Document,
  { timeoutMs, maxMemoryBytes }: Limits,
  signal: AbortSignal,
): Promise<ArtifactView> {
  signal.throwIfAborted();
  if (!existsSync(CHILD)) throw new Error(CANNOT_START);
  const child = fork(CHILD, {
    env: {},
    execArgv: [],
    stdio: 'ignore',
    serialization: 'advanced',
    signal,
    killSignal: 'SIGKILL',
  });
  let outcome: Outcome | undefined;
  const finish = (first: Outcome): void => {
    outcome ??= first;
    child.kill('SIGKILL');
  };
  const problem = `Reading this file takes longer than the ${timeoutMs / 1000} s allowed (timeoutMs).`;
  const timer = setTimeout(finish, timeoutMs, { problem });
  const killedBy = await new Promise<string | null>((resolve, reject) => {
    child.on('message', finish).on('exit', (_code, name) => resolve(name));
    // An abort comes as an error too, before the child is gone.
    child.on('error', (error) => error.name === 'AbortError' || reject(error));
    // A send fails only if the child has ended, which its exit tells.
    child.send({ document, maxMemoryBytes } satisfies Job, () => {});
  }).finally(() => clearTimeout(timer));
  signal.throwIfAborted();
  // Once loaded, the child waits to be killed. It exits if a bundler copied it without what it imports.
  outcome ??= { problem: killedBy ? tooMuchMemory(maxMemoryBytes) : CANNOT_START };
  if ('problem' in outcome) throw new Error(outcome.problem);
  return deserialize(outcome.view) as ArtifactView;
}
