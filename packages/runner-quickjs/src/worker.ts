/** The entry point of a pool's thread. */
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { CappedMemory } from './sandbox/engine.js';
import { runJob } from './sandbox/run.js';
import { Sandbox } from './sandbox/sandbox.js';
import type { HostLink, Job, Reply } from './sandbox/job.js';

const messages = on(parentPort!, 'message');
const nextMessage = async (): Promise<Job | Reply> => ((await messages.next()).value as [Job | Reply])[0];

const link: HostLink = {
  tell: (progress) => parentPort!.postMessage(progress, 'memory' in progress ? [progress.memory] : []),
  nextReply: nextMessage as () => Promise<Reply>,
};

async function nextJob(): Promise<Job> {
  const message = await nextMessage();
  // A reply that comes here was on its way when its job failed.
  return 'code' in message ? message : nextJob();
}

const { maxMemoryBytes } = workerData as Pick<Job, 'maxMemoryBytes'>;
let memory = new CappedMemory(maxMemoryBytes);

async function runNextJob(): Promise<void> {
  // Made while the thread is idle, so that the job does not wait for it.
  let sandbox = await Sandbox.create(memory);
  const job = await nextJob();
  if ('memory' in job.inputs && job.inputs.fullBytes > memory.buffer.byteLength) {
    memory = new CappedMemory(maxMemoryBytes, job.inputs.fullBytes);
    sandbox = await Sandbox.create(memory);
  }
  link.tell(await runJob(job, sandbox, link));
  memory.wipe();
}

// A rejection here is a fault of ours. It ends the thread, and the host's call rejects with it.
for (;;) await runNextJob();
