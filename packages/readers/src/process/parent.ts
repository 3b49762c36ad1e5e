import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { ArtifactView } from '@af/agent/claim-check';
import { askChild, LONGEST_TIMER_MS } from '@af/agent/internal';
import { tooMuchMemory, type Document, type Job, type Limits, type Outcome } from './job.js';
import { unpackView } from './transfer.js';

// The built file, from src and from dist alike. On Cloudflare Workers a module has no URL.
const CHILD = import.meta.url && new URL('../../dist/process/child.js', import.meta.url);
const CANNOT_START =
  'The parser cannot start, since it needs a process and a file of its own. If this program is bundled, keep ' +
  '@af/readers out of the bundle (serverExternalPackages in Next.js). Cloudflare Workers has no processes: ' +
  'there, store the text of the document instead.';

const CSV_CHARS_PER_TIMEOUT = 16_000_000;

/** The time that CSV takes depends only on its length, so a long file is not mistaken for one that never ends. */
export function timeAllowedFor(document: Document, { timeoutMs }: Limits): number {
  const shares = document.parser === 'csv' ? Math.ceil(document.text.length / CSV_CHARS_PER_TIMEOUT) : 1;
  return Math.min(timeoutMs * shares, LONGEST_TIMER_MS);
}

/** Settles once the child is gone. */
export async function parseInChild(
  document: Document,
  limits: Limits,
  signal: AbortSignal,
): Promise<ArtifactView> {
  signal.throwIfAborted();
  if (!CHILD || !existsSync(CHILD)) throw new Error(CANNOT_START);
  const child = fork(CHILD, { env: {}, execArgv: [], stdio: 'ignore', serialization: 'advanced' });
  const { maxMemoryBytes } = limits;
  const timeoutMs = timeAllowedFor(document, limits);
  const job: Job = { document, maxMemoryBytes };
  const { answer, timedOut, killedBy } = await askChild<Outcome>(child, job, { timeoutMs, signal });
  if (answer && 'view' in answer) return unpackView(answer.view);
  if (answer) throw Object.assign(new Error(answer.problem), { isPermanent: answer.isPermanent });
  if (timedOut)
    throw new Error(`Reading this file takes longer than the ${timeoutMs / 1000} s allowed (timeoutMs).`);
  // Once loaded, the child waits to be killed. It exits if a bundler copied it without what it imports.
  throw new Error(killedBy ? tooMuchMemory(maxMemoryBytes) : CANNOT_START);
}
