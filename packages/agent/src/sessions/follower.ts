/** A process keeps copies of the sessions that it has read, and asks their store only for what has changed. */
import { LRUCache } from 'lru-cache';
import { scopeId } from '../base/scope-id.js';
import { readLog } from './entries.js';
import { Replay } from './replay.js';
import { sessionText } from './text.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { SessionStore } from './store.js';

/** Of all stores together. */
const MAX_KEPT_CHARS = 32_000_000;
/** About what the objects take that are made for a session, and for each entry, beyond the characters of their JSON. */
const OVERHEAD_CHARS = { session: 2000, entry: 300 };
/** So that a session which was erased also leaves this process's memory. */
const MAX_IDLE_MS = 10 * 60_000;

interface Copy {
  readonly replay: Replay;
  cursor?: string;
  chars: number;
}

const copies = new LRUCache<string, Copy>({ maxSize: MAX_KEPT_CHARS, ttl: MAX_IDLE_MS, ttlAutopurge: true });
/** A key holds a store's number, so that a copy does not keep its store alive. */
const storeNumbers = new WeakMap<SessionStore, number>();
let storeCount = 0;

/** Reads one session again and again. Every read asks the store, so a copy is never used after it has gone stale. */
export class SessionFollower {
  readonly #key: string;
  /** It serves this run also if the session is too large to be kept for others. */
  #copy?: Copy;

  constructor(
    private readonly store: SessionStore,
    private readonly scope: ArtifactScope,
  ) {
    if (!storeNumbers.has(store)) storeNumbers.set(store, ++storeCount);
    this.#key = `${storeNumbers.get(store)}${scopeId(scope)}`;
  }

  /** Other runs may share the result. */
  async read(): Promise<Replay> {
    const { store, scope } = this;
    if (!store.read.since) return new Replay(readLog(await store.read(scope)));

    const known = copies.get(this.#key) ?? this.#copy;
    const knownEntries = known?.replay.entries.length ?? 0;
    const changes = await store.read.since(scope, known?.cursor);
    // The cache takes a new size only from a new item.
    copies.delete(this.#key);
    const copy =
      'appended' in changes ? extended(known!, knownEntries, changes) : copyOf(changes.text, changes.cursor);
    if (copy.cursor !== undefined) copies.set(this.#key, copy, { size: sizeOf(copy) });
    this.#copy = copy;
    return copy.replay;
  }

  async wasRetried(turnId: string): Promise<boolean> {
    if (this.store.read.since) return (await this.read()).wasRetried(turnId);
    // Only a retry's own entry holds this, so the whole text need not be parsed for each call.
    const text = await this.store.read(this.scope);
    if (!text?.includes(`"replaces":${JSON.stringify(turnId)}`)) return false;
    return new Replay(readLog(text)).wasRetried(turnId);
  }
}

function copyOf(text: string | null, cursor: string | undefined): Copy {
  return { replay: new Replay(readLog(text)), cursor, chars: text?.length ?? 0 };
}

/** @param from How many entries the copy had when the store was asked. Another run may have added some since. */
function extended(
  copy: Copy,
  from: number,
  { appended, cursor }: { appended: readonly string[]; cursor?: string },
): Copy {
  const { replay } = copy;
  const added = appended.slice(replay.entries.length - from);
  if (added.length === 0) return copy;
  replay.add(readLog(sessionText(null, added), replay.entries.length).entries);
  copy.chars = added.reduce((sum, entry) => sum + entry.length, copy.chars);
  copy.cursor = cursor;
  return copy;
}

function sizeOf({ chars, replay: { earlier, entries } }: Copy): number {
  return chars + OVERHEAD_CHARS.session + OVERHEAD_CHARS.entry * (earlier.length + entries.length);
}
