// What a store process can be asked to do. Inputs and results are JSON.
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { crc32 } from 'node:zlib';

const CHUNK_BYTES = 64 * 1024;
const described = { kind: 'test/bytes', mediaType: 'application/octet-stream' };

export async function putMany(store, { scope, puts, bytes }) {
  const results = [];
  while (results.length < puts)
    results.push(await store.put(scope, { ...described, data: new Uint8Array(bytes) }));
  return results;
}

/** Keeps a small put and a large one under way, and reports each that resolves. */
export async function putUntilKilled(store, { scope }, { report }) {
  const keepPutting = async (data) => {
    for (;;) await report((await store.put(scope, { ...described, data, digest: 'sha-256' })).meta);
  };
  await Promise.all(['short text', new Uint8Array(200_000).fill(7)].map(keepPutting));
}

/** Reports once half of a streamed put is with the store, and never sends the rest. */
export async function stallMidStream(store, { scope }, { report }) {
  const { readable, writable } = new TransformStream();
  const putting = store.putStream(scope, { ...described, bytes: 2 * CHUNK_BYTES }, readable);
  await writable.getWriter().write(new Uint8Array(CHUNK_BYTES));
  process.channel.ref();
  await report('stalled');
  await putting;
}

/** Each verb's outcome while the process can open no file. Run it under `ulimit -n`. */
export async function withoutDescriptors(store, { scope, ref }, { open }) {
  const held = [];
  try {
    for (;;) held.push(openSync(devNull));
  } catch (error) {
    if (error.code !== 'EMFILE') throw error;
  }
  const outcomes = {
    head: await outcomeOf(async () => (await store.head(scope, ref)).ref),
    get: await outcomeOf(async () => (await store.get(scope, ref)).meta.ref),
    list: await outcomeOf(async () => (await store.list(scope)).artifacts[0].ref),
    put: await outcomeOf(() => store.put({ conversationId: 'other' }, { ...described, data: 'a' })),
    delete: await outcomeOf(() => store.delete(scope, `art_${'0'.repeat(22)}`)),
    sweep: await outcomeOf(() => store.sweep()),
    reopen: await outcomeOf(async () => (await open()).list(scope)),
  };
  for (const descriptor of held) closeSync(descriptor);
  return { outcomes, afterwards: await outcomeOf(async () => (await store.get(scope, ref)).meta.ref) };
}

/** The outcome of one put for each size, in one store. */
export async function tryPuts(store, { sizes }) {
  const outcomes = [];
  for (const { scope, bytes } of sizes)
    outcomes.push(await outcomeOf(() => store.put(scope, { ...described, data: new Uint8Array(bytes) })));
  return outcomes;
}

export async function streamThrough(store, { scope, bytes }) {
  const [sent, received] = [meter(), meter()];
  const source = new ReadableStream({
    pull(controller) {
      const length = Math.min(CHUNK_BYTES, bytes - sent.totals.bytes);
      if (length === 0) return controller.close();
      const chunk = new Uint8Array(length).fill((sent.totals.bytes / CHUNK_BYTES) % 251);
      sent.count(chunk);
      controller.enqueue(chunk);
    },
  });
  const { meta } = await store.putStream(scope, { ...described, bytes }, source);
  for await (const chunk of (await store.getStream(scope, meta.ref)).body) received.count(chunk);
  await store.delete(scope, meta.ref);
  return {
    sent: sent.totals,
    received: received.totals,
    peakRssBytes: process.resourceUsage().maxRSS * 1024,
  };
}

function meter() {
  const totals = { bytes: 0, crc: 0, mostBytesInOneTurn: 0 };
  let inThisTurn = 0;
  return {
    totals,
    count(chunk) {
      if (inThisTurn === 0) setImmediate(() => (inThisTurn = 0));
      inThisTurn += chunk.length;
      totals.bytes += chunk.length;
      totals.crc = crc32(chunk, totals.crc);
      totals.mostBytesInOneTurn = Math.max(totals.mostBytesInOneTurn, inThisTurn);
    },
  };
}

function outcomeOf(call) {
  return call().then(
    (value) => ({ value: value ?? null }),
    ({ name, fault }) => ({ name, fault }),
  );
}
