import { checkLimits } from '../checks.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { SessionStore } from './store.js';

export interface InMemorySessionsOptions {
  /** Default: 1,000. */
  readonly maxSessions?: number;
  /** The JSON of all sessions together. Default: 64 million. */
  readonly maxTotalChars?: number;
}

/** Sessions in this process's memory. Past either bound the least recently used go, though never the last one. */
export function inMemorySessions(options: InMemorySessionsOptions = {}): SessionStore {
  const defaults = { maxSessions: 1000, maxTotalChars: 64_000_000 };
  const { maxSessions, maxTotalChars } = checkLimits('inMemorySessions', options, defaults);

  /** The least recently used first. */
  const texts = new Map<string, string>();
  let totalChars = 0;
  const keyOf = ({ tenant, principal, conversationId }: ArtifactScope): string =>
    JSON.stringify([tenant, principal, conversationId]);

  function drop(key: string): void {
    totalChars -= texts.get(key)?.length ?? 0;
    texts.delete(key);
  }

  function keep(key: string, text: string): string {
    drop(key);
    for (const oldest of texts.keys()) {
      if (texts.size < maxSessions && totalChars + text.length <= maxTotalChars) break;
      drop(oldest);
    }
    texts.set(key, text);
    totalChars += text.length;
    return text;
  }

  return {
    async read(scope) {
      const text = texts.get(keyOf(scope));
      return text === undefined ? null : keep(keyOf(scope), text);
    },
    update: async (scope, change) => void keep(keyOf(scope), change(texts.get(keyOf(scope)) ?? null)),
    delete: async (scope) => drop(keyOf(scope)),
  };
}
