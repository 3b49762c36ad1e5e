import {
  ArtifactBackendError,
  InvalidArtifactError,
  type ArtifactScope,
  type ArtifactScopePrefix,
} from '@af/artifacts-core';
import { explainOpening, faultOf, openDatabase, shrink } from '@af/artifacts-sqlite/database';
import { countUnder, eraseUnder } from './erase.js';
import { keyOf } from './key.js';
import { SCHEMA } from './schema.js';
import { prepareTransactions } from './transactions.js';
import type { ErasableSessionStore } from '@af/agent';
import type { Database } from 'better-sqlite3';

export interface SqliteSessionsOptions {
  /** Made, with its folder, if it is missing. Keep it on a local disk, and apart from the artifacts' file. */
  readonly file: string;
}

export interface SqliteSessions extends ErasableSessionStore {
  /** `'wal'`, unless SQLite could not provide that here. */
  readonly journalMode: string;
  /** How many sessions `erase(prefix)` would delete. */
  count(prefix: ArtifactScopePrefix): Promise<number>;
  close(): Promise<void>;
}

/**
 * Sessions in one SQLite file, which several processes on one machine may share. It opens the file at once, migrates
 * an older one, and throws `UnreadableArtifactStoreError` for one that is foreign, damaged or from a newer release.
 *
 * @example
 * ```ts
 * import { Agent, type AgentOptions } from '@af/agent';
 * import { sqliteSessions } from '@af/sessions-sqlite';
 *
 * declare const options: AgentOptions;
 *
 * const agent = Agent.create({ ...options, sessions: sqliteSessions({ file: './data/sessions.db' }) });
 * ```
 */
export function sqliteSessions(options: SqliteSessionsOptions): SqliteSessions {
  const { db, journalMode } = openDatabase(options?.file, SCHEMA);
  try {
    // Otherwise an erased conversation, and each text that it once had, could still be read in the file.
    db.pragma('secure_delete = true');
    const store = { ...sessionsIn(db), journalMode, close: async () => void db.close() };
    // A wrapper such as `{ ...store, read, update }`, which may encrypt, must not inherit a way around itself.
    return Object.defineProperty(store, 'append', { enumerable: false });
  } catch (error) {
    db.close();
    throw explainOpening(error, SCHEMA);
  }
}

function sessionsIn(db: Database): Omit<SqliteSessions, 'journalMode' | 'close'> {
  const transactions = prepareTransactions(db);
  const { read, readSince, update, append, remove } = transactions;

  async function attempt<Result>(op: string, work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof InvalidArtifactError) throw cause;
      if (db.open && (cause as Error | undefined)?.name !== 'SqliteError') throw cause;
      const fault = db.open ? (faultOf(cause) ?? 'unknown') : 'closed';
      throw new ArtifactBackendError({ backend: 'SQLite session', op, fault, cause });
    }
  }

  return {
    read: Object.assign((scope: ArtifactScope) => attempt('read', () => read(keyOf(scope))), {
      since: (scope: ArtifactScope, cursor?: string) =>
        attempt('read', () => readSince(keyOf(scope), cursor)),
    }),
    update: (scope, change) => attempt('update', () => update(keyOf(scope), change)),
    append: (scope, entries) => attempt('append', () => append(keyOf(scope), entries)),
    delete: (scope) => attempt('delete', () => remove(keyOf(scope))),
    count: (prefix) => attempt('count', () => countUnder(prefix, transactions)),
    erase: (prefix) =>
      attempt('erase', async () => {
        const erased = await eraseUnder(prefix, transactions);
        // The log still holds the text, until this empties it.
        await shrink(db);
        return erased;
      }),
  };
}
