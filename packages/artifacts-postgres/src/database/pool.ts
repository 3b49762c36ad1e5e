import { InvalidArtifactError } from '@af/artifacts-core';
import pg from 'pg';
import type { Socket } from 'node:net';

const SILENCE_MS = 30_000;
/**
 * Other machines may be waiting for the server's connections. So a pool soon gives back all but one of its idle ones,
 * and keeps none for long however busy it is.
 */
const SHARING = { min: 1, idleTimeoutMillis: 1000, maxLifetimeSeconds: 10 };

/** Resolves to the rows. Without `values` the text may hold several statements, and the rows are the last one's. */
export type Query = <Row = Record<string, unknown>>(text: string, values?: unknown[]) => Promise<Row[]>;

export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] } | { rows: unknown[] }[]>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

/** What is used of a `Pool` from `pg`. */
export interface PostgresPool {
  readonly totalCount: number;
  connect(): Promise<PostgresClient>;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

export interface OpenPool {
  readonly pool: PostgresPool;
  close(): Promise<void>;
}

/** An `error` event with no listener ends the process. The query that the error concerns rejects by itself. */
export function ignore(): void {}

export function openPool(connectionString: unknown, pool: PostgresPool | undefined): OpenPool {
  if ((connectionString === undefined) === (pool === undefined)) {
    throw new InvalidArtifactError(
      "Give either connectionString, such as 'postgres://user@host/database', or pool, and not both.",
    );
  }
  return pool === undefined ? makePool(checked(connectionString)) : borrowPool(pool);
}

/** How many open stores use each pool. They share one listener, since Node warns of more than ten. */
const borrowers = new WeakMap<PostgresPool, number>();

function borrowPool(pool: PostgresPool): OpenPool {
  if (typeof pool?.connect !== 'function' || typeof pool.totalCount !== 'number') {
    throw new InvalidArtifactError("pool must be a Pool from 'pg'. A single Client cannot be shared.");
  }
  const count = (change: number): number => {
    const total = (borrowers.get(pool) ?? 0) + change;
    borrowers.set(pool, total);
    return total;
  };
  if (count(1) === 1) pool.on('error', ignore);
  return {
    pool,
    async close() {
      if (count(-1) === 0) pool.off('error', ignore);
    },
  };
}

function makePool(connectionString: string): OpenPool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: SILENCE_MS,
    ...SHARING,
    allowExitOnIdle: true,
  });
  pool.on('error', ignore);
  // This counts from the last byte that moved, so a large payload on a slow link is not cut off.
  pool.on('connect', (client) => {
    const socket = (client as pg.Client).connection.stream as Socket;
    socket.setTimeout(SILENCE_MS, () => {
      socket.destroy(Object.assign(new Error('The server has gone silent.'), { code: 'ETIMEDOUT' }));
    });
  });
  return { pool, close: () => pool.end() };
}

/** The refusal holds neither the string nor the parser's error, as both may show the password. */
function checked(connectionString: unknown): string {
  if (typeof connectionString !== 'string' || !/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new InvalidArtifactError(
      "connectionString must look like 'postgres://user:password@host/database'.",
    );
  }
  try {
    new pg.Client({ connectionString });
    return connectionString;
  } catch {
    throw new InvalidArtifactError(
      'connectionString cannot be read. Percent-encode any / ? # or % in its password, and check its port ' +
        'and the certificate files that it names.',
    );
  }
}
