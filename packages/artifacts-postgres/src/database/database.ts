import { UnreadableArtifactStoreError } from '@af/artifacts-core';
import { unlessAborted } from '@af/artifacts-core/driver';
import { connect } from './connect.js';
import { codeOf, wasDropped } from './faults.js';
import {
  ignore,
  openPool,
  type OpenPool,
  type PostgresClient,
  type PostgresPool,
  type Query,
} from './pool.js';
import { bringUpToDate, quoteSchema, type Tables } from './tables.js';

/** The timeout frees the locks of a machine that vanished, before those who wait for them give up. */
const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '20s'";

export interface DatabaseOptions {
  /** Such as `postgres://user:password@host/database`. Give this or `pool`. */
  readonly connectionString?: string;
  /** A `Pool` from `pg`. It keeps its own timeouts, and stays open when the store closes. */
  readonly pool?: PostgresPool;
  /** Where the tables are. It is made if it is missing. Default: the `?schema=` of `connectionString`, else `public`. */
  readonly schema?: string;
}

interface Attempt {
  readonly query: Query;
  /** Whether the work may start again, should the connection turn out to have been dropped. */
  isRepeatable: boolean;
  /** From here on an abort is ignored. */
  isCommitting: boolean;
}

/**
 * One package's tables in Postgres. The first call connects, and makes or checks them. Nothing is kept in a
 * connection between transactions, so a pooler may stand in between. Failures of `pg` that are not
 * explained here pass through, for `faultOf`.
 */
export class Database {
  /** Quoted, to put before a table's name. */
  readonly schema: string;

  readonly #open: OpenPool;
  readonly #setUp: (query: Query) => Promise<void>;
  readonly #running = new Set<Promise<unknown>>();
  #ready: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor({ connectionString, pool, schema }: DatabaseOptions, tables: Tables) {
    const name = schema === undefined ? (schemaIn(connectionString) ?? 'public') : schema;
    this.schema = quoteSchema(name);
    this.#setUp = (query) => bringUpToDate(query, name, tables);
    this.#open = openPool(connectionString, pool);
  }

  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  /** One statement that is safe to run twice: it is sent again if its connection had been dropped. */
  async query<Row = Record<string, unknown>>(
    text: string,
    values?: unknown[],
    signal?: AbortSignal,
  ): Promise<Row[]> {
    await this.#whenReady(signal);
    return this.#withConnection(({ query }) => query<Row>(text, values), signal);
  }

  /**
   * Commits if `work` resolves. An abort rejects at once and rolls back, unless the commit has been sent.
   * `opening` is SQL that travels with the `BEGIN`, which saves a round trip; `work` gets its rows.
   */
  async transaction<Result>(
    work: (query: Query, opened: unknown[]) => Promise<Result>,
    { signal, opening }: { signal?: AbortSignal; opening?: string } = {},
  ): Promise<Result> {
    await this.#whenReady(signal);
    return this.#transact(work, signal, opening);
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#finish());
  }

  /** A pool that is ending never answers those who wait for a connection, so they go first. */
  async #finish(): Promise<void> {
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
    await this.#open.close();
  }

  #whenReady(signal?: AbortSignal): Promise<void> {
    this.#ready ??= this.#transact(this.#setUp).catch((cause: unknown) => {
      this.#ready = undefined;
      if (codeOf(cause) !== '3D000') throw cause;
      const message = 'The Postgres database does not exist. Run CREATE DATABASE, or correct its name.';
      throw new UnreadableArtifactStoreError(message, { cause });
    });
    return unlessAborted(this.#ready, signal);
  }

  #transact<Result>(
    work: (query: Query, opened: unknown[]) => Promise<Result>,
    signal?: AbortSignal,
    opening = '',
  ): Promise<Result> {
    return this.#withConnection(async (attempt) => {
      const opened = await attempt.query(`${BEGIN}; ${opening}`);
      attempt.isRepeatable = false;
      const result = await work(attempt.query, opened);
      signal?.throwIfAborted();
      attempt.isCommitting = true;
      await attempt.query('COMMIT');
      return result;
    }, signal);
  }

  #withConnection<Result>(
    work: (attempt: Attempt) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const running: Promise<Result> = this.#attempt(work, signal).finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  async #attempt<Result>(work: (attempt: Attempt) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    // After a restart, each connection in the pool may be dead and not yet known to be.
    for (let retries = this.#open.pool.totalCount; ; retries--) {
      const client = await connect(this.#open.pool, signal);
      const attempt = { query: queryOn(client), isRepeatable: true, isCommitting: false };
      let hasFailed = false;
      client.on('error', ignore);
      try {
        const working = work(attempt);
        return await unlessAborted(working, signal).catch((error: unknown) => {
          if (attempt.isCommitting) return working;
          throw error;
        });
      } catch (error) {
        hasFailed = true;
        if (retries === 0 || !attempt.isRepeatable || !wasDropped(error)) throw error;
      } finally {
        // Closing the connection rolls back, and needs no answer from a server that may give none.
        client.release(hasFailed);
        client.off('error', ignore);
      }
    }
  }
}

/** With this, one URL names a store's whole place, which is all that a command line has. */
function schemaIn(connectionString = ''): string | null {
  return new URLSearchParams(/\?.*/s.exec(connectionString)?.[0]).get('schema');
}

function queryOn(client: PostgresClient): Query {
  return async <Row>(text: string, values?: unknown[]) => {
    const results = await client.query(text, values);
    return ([results].flat().at(-1)?.rows ?? []) as Row[];
  };
}
