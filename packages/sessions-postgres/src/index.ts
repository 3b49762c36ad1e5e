import { sessionText, type ErasableSessionStore, type SessionChanges } from '@af/agent';
import { assertOptions, rule } from '@af/agent/internal';
import {
  ArtifactBackendError,
  ArtifactError,
  type ArtifactScope,
  type ArtifactScopePrefix,
} from '@af/artifacts-core';
import { scopeKey, scopeKeyPrefix } from '@af/artifacts-core/driver';
import { Database, faultOf, type DatabaseOptions } from '@af/artifacts-postgres/database';
import { Statements } from './statements.js';
import { TABLES } from './tables.js';

export type PostgresSessionsOptions = DatabaseOptions;

export interface PostgresSessions extends ErasableSessionStore {
  /** How many sessions `erase(prefix)` would delete. */
  count(prefix: ArtifactScopePrefix): Promise<number>;
  /** Ends the connections that the store made. A pool that it was given stays open. */
  close(): Promise<void>;
}

/** Carries the error of a caller's `change` out of its transaction, so that it is not taken for the database's. */
class ChangeFailed extends Error {}

/**
 * Sessions in Postgres, which any number of machines may share. The first call connects and makes the tables. It rejects
 * with `UnreadableArtifactStoreError` if they are foreign or from a newer release, or if its role may not make them.
 *
 * @example
 * ```ts
 * import { Agent, type AgentOptions } from '@af/agent';
 * import { postgresSessions } from '@af/sessions-postgres';
 *
 * declare const options: AgentOptions;
 *
 * const sessions = postgresSessions({ connectionString: 'postgres://app@localhost/app' });
 * const agent = Agent.create({ ...options, sessions });
 * ```
 */
export function postgresSessions(options: PostgresSessionsOptions): PostgresSessions {
  assertOptions('postgresSessions', options, {
    connectionString: rule.any,
    pool: rule.any,
    schema: rule.any,
  });
  const database = new Database(options, TABLES);
  const sql = new Statements(database.schema);

  async function attempt<Result>(op: string, work: () => Promise<Result>): Promise<Result> {
    const failure = { backend: 'Postgres session', op };
    if (database.isClosed) throw new ArtifactBackendError({ ...failure, fault: 'closed' });
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof ChangeFailed) throw cause.cause;
      if (cause instanceof ArtifactError) throw cause;
      throw new ArtifactBackendError({ ...failure, fault: faultOf(cause) ?? 'unknown', cause });
    }
  }

  async function readWhole(scope: ArtifactScope): Promise<{ text: string | null; cursor?: string }> {
    const key = await scopeKey(scope);
    const { text, entries, cursor } = await attempt('read', () =>
      sql.select(database.query.bind(database), key),
    );
    return { text: sessionText(text, entries), cursor };
  }

  async function since(scope: ArtifactScope, cursor?: string): Promise<SessionChanges> {
    if (cursor === undefined) return readWhole(scope);
    const key = await scopeKey(scope);
    const added = await attempt('read', () => sql.selectAfter(database.query.bind(database), key, cursor));
    return added ?? readWhole(scope);
  }

  const store: PostgresSessions = {
    read: Object.assign(async (scope: ArtifactScope) => (await readWhole(scope)).text, { since }),
    async update(scope, change) {
      const key = await scopeKey(scope);
      await attempt('update', () =>
        database.transaction(async (query) => {
          await sql.lockAndAppend(query, key, []);
          const { text, entries } = await sql.select(query, key);
          await sql.replace(
            query,
            key,
            asChange(() => change(sessionText(text, entries))),
          );
        }),
      );
    },
    async append(scope, entries) {
      const key = await scopeKey(scope);
      await attempt('append', () => database.transaction((query) => sql.lockAndAppend(query, key, entries)));
    },
    async delete(scope) {
      const key = await scopeKey(scope);
      await attempt('delete', () => database.transaction((query) => sql.remove(query, key)));
    },
    async count(prefix) {
      const keys = await scopeKeyPrefix(prefix);
      return attempt('count', () => sql.countUnder(database.query.bind(database), keys));
    },
    async erase(prefix) {
      const keys = await scopeKeyPrefix(prefix);
      return attempt('erase', () => database.transaction((query) => sql.removeUnder(query, keys)));
    },
    close: () => database.close(),
  };
  // A wrapper such as `{ ...store, read, update }`, which may encrypt, must not inherit a way around itself.
  return Object.defineProperty(store, 'append', { enumerable: false });
}

function asChange(work: () => string): string {
  try {
    return work();
  } catch (cause) {
    throw new ChangeFailed('The change failed.', { cause });
  }
}
