/** The entry point of a pool's thread. */
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { runJob } from './sandbox/run.js';
import type { HostLink, Job, Reply } from './sandbox/job.js';

const messages = on(parentPort!, 'message');
const nextMessage = async (): Promise<Job | Reply> => ((await messages.next()).value as [Job | Reply])[0];

const link: HostLink = {
  tell: (progress) => parentPort!.postMessage(progress),
  nextReply: nextMessage as () => Promise<Reply>,
};

async function runNextJob(): Promise<void> {
  const message = await nextMessage();
  // A reply that comes here was on its way when its job failed.
  if ('code' in message) link.tell(await runJob(message, link));
}

// A rejection here is a fault of ours. It ends the thread, and the host's call rejects with it.
for (;;) await runNextJob();
