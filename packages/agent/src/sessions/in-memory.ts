import type { ArtifactScope } from '@af/artifacts-core';
import { scopeKey, scopeKeyPrefix } from '@af/artifacts-core/driver';
import { LRUCache } from 'lru-cache';
import { checkLimits } from '../base/options.js';
import { scopeId } from '../base/scope-id.js';
import { sessionText } from './text.js';
import type { ErasableSessionStore, SessionChanges } from './store.js';

export interface InMemorySessionsOptions {
  /** Default: 1,000. */
  readonly maxSessions?: number;
  /** The JSON of all sessions together. Default: 64 million. */
  readonly maxTotalChars?: number;
}

interface Kept {
  readonly text: string | null;
  /** Appended since `text` was written. */
  readonly entries: string[];
  readonly chars: number;
  /** Only `append` keeps it. */
  readonly generation: number;
}

/** Sessions in this process's memory. Past either bound the least recently used go, though never the last one. */
export function inMemorySessions(options: InMemorySessionsOptions = {}): ErasableSessionStore {
  const defaults = { maxSessions: 1000, maxTotalChars: 64_000_000 };
  const { maxSessions, maxTotalChars } = checkLimits('inMemorySessions', options, defaults);

  const sessions = new LRUCache<string, Kept & { readonly scope: ArtifactScope }>({
    maxSize: maxTotalChars,
    // A session over the whole budget is kept alone.
    sizeCalculation: ({ chars }) => Math.min(Math.max(chars, 1), maxTotalChars),
  });

  let generations = 0;

  function keep(scope: ArtifactScope, session: Kept): void {
    const { tenant, principal, conversationId } = scope;
    sessions.set(scopeId(scope), { ...session, scope: { tenant, principal, conversationId } });
    // The cache's own `max` would allocate room for that many at once.
    while (sessions.size > maxSessions) sessions.pop();
  }

  function textOf(scope: ArtifactScope): string | null {
    const session = sessions.get(scopeId(scope));
    return session ? sessionText(session.text, session.entries) : null;
  }

  async function since(scope: ArtifactScope, given = ''): Promise<SessionChanges> {
    const session = sessions.get(scopeId(scope));
    if (!session) return { text: null };
    const { text, entries, generation } = session;
    const cursor = `${generation}:${entries.length}`;
    const [knownGeneration, knownEntries] = given.split(':').map(Number);
    return knownGeneration === generation
      ? { appended: entries.slice(knownEntries), cursor }
      : { text: sessionText(text, entries), cursor };
  }

  const store: ErasableSessionStore = {
    read: Object.assign(async (scope: ArtifactScope) => textOf(scope), { since }),
    async update(scope, change) {
      const text = change(textOf(scope));
      keep(scope, { text, entries: [], chars: text.length, generation: ++generations });
    },
    async append(scope, added) {
      const {
        text = null,
        entries = [],
        chars = 0,
        generation = ++generations,
      } = sessions.peek(scopeId(scope)) ?? {};
      entries.push(...added);
      keep(scope, {
        text,
        entries,
        generation,
        chars: added.reduce((sum, entry) => sum + entry.length, chars),
      });
    },
    delete: async (scope) => void sessions.delete(scopeId(scope)),
    async erase(prefix) {
      const keys = await scopeKeyPrefix(prefix);
      const erased = { count: 0, bytes: 0 };
      for (const [id, { scope }] of [...sessions.entries()]) {
        // This store also takes a malformed scope, which has no key and so is under no prefix.
        const key = await scopeKey(scope).catch(() => undefined);
        const session = sessions.peek(id);
        if (key === undefined || !keys.covers(key) || !session) continue;
        sessions.delete(id);
        erased.count += 1;
        erased.bytes += new Blob([session.text ?? '', ...session.entries]).size;
      }
      return erased;
    },
  };
  // A wrapper such as `{ ...store, read, update }`, which may encrypt, must not inherit a way around itself.
  return Object.defineProperty(store, 'append', { enumerable: false });
}
