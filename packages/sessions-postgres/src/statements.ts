import type { SessionChanges } from '@af/agent';
import type { ArtifactTotals } from '@af/artifacts-core';
import type { ScopeKeyPrefix } from '@af/artifacts-core/driver';
import type { Query } from '@af/artifacts-postgres/database';

export interface StoredSession {
  readonly text: string | null;
  readonly entries: readonly string[];
  /** Names the last entry, if there is one. */
  readonly cursor?: string;
}

/**
 * An entry's row is never changed, so the transaction that wrote it (`xmin`) tells it from any that takes its position after
 * an `update`. The hash does that for a database that was restored, which uses its transactions' numbers again.
 */
const CURSOR = `concat_ws(':', position, session_id, entry_row.xmin, encode(sha256(convert_to(entry, 'UTF8')), 'hex'))`;

/** The SQL on one schema's tables. Each `key` is a scope's. */
export class Statements {
  readonly #sessions: string;
  readonly #entries: string;

  constructor(schema: string) {
    this.#sessions = `${schema}.af_sessions`;
    this.#entries = `${schema}.af_session_entries`;
  }

  /** One statement, so that no `update` can come between the text and the entries. */
  async select(query: Query, key: string): Promise<StoredSession> {
    const [row] = await query<{ text: string | null; entries: string | null; cursor: string | null }>(
      `SELECT text, (SELECT string_agg(entry, ',' ORDER BY position) FROM ${this.#entries}
                     WHERE session_id = id) AS entries,
                    (SELECT ${CURSOR} FROM ${this.#entries} entry_row
                     WHERE session_id = id AND position = entry_count) AS cursor
       FROM ${this.#sessions} WHERE scope = $1`,
      [key],
    );
    return {
      text: JSON.parse(row?.text ?? 'null') as string | null,
      entries: JSON.parse(`[${row?.entries ?? ''}]`) as string[],
      cursor: row?.cursor ?? undefined,
    };
  }

  /** The entries after the one that the cursor names, or `undefined` if that one is gone. */
  async selectAfter(query: Query, key: string, cursor: string): Promise<SessionChanges | undefined> {
    const [known, ...added] = await query<{ entry: string; cursor: string }>(
      `SELECT CASE WHEN position > $2 THEN entry END AS entry, ${CURSOR} AS cursor FROM ${this.#entries} entry_row
       WHERE session_id = (SELECT id FROM ${this.#sessions} WHERE scope = $1) AND position >= $2 ORDER BY position`,
      [key, Number.parseInt(cursor)],
    );
    if (known?.cursor !== cursor) return undefined;
    return {
      appended: added.map(({ entry }) => JSON.parse(entry) as string),
      cursor: added.at(-1)?.cursor ?? cursor,
    };
  }

  /**
   * Makes the session's row if need be, and holds its lock until the commit, even with no entries. Positions are taken
   * under that lock, so they follow the order of commits. A sequence would let a slow writer's entry appear before one
   * that had already been read, and two runs could each find that they had answered a pause first.
   */
  async lockAndAppend(query: Query, key: string, entries: readonly string[]): Promise<void> {
    await query(
      `WITH locked AS (
         INSERT INTO ${this.#sessions} AS kept (scope, bytes, entry_count) VALUES ($1, $2, $3)
         ON CONFLICT (scope) DO UPDATE
         SET updated_at = now(), bytes = kept.bytes + $2, entry_count = kept.entry_count + $3
         RETURNING id, entry_count
       )
       INSERT INTO ${this.#entries}
       SELECT id, entry_count - $3 + place, entry
       FROM locked, unnest($4::text[]) WITH ORDINALITY AS added (entry, place)`,
      [
        key,
        entries.reduce((sum, entry) => sum + Buffer.byteLength(entry), 0),
        entries.length,
        entries.map((entry) => JSON.stringify(entry)),
      ],
    );
  }

  /** The session must be locked. */
  async replace(query: Query, key: string, text: string): Promise<void> {
    await query(
      `WITH replaced AS (
         UPDATE ${this.#sessions} SET text = $2, bytes = $3, entry_count = 0 WHERE scope = $1 RETURNING id
       )
       DELETE FROM ${this.#entries} WHERE session_id = (SELECT id FROM replaced)`,
      [key, JSON.stringify(text), Buffer.byteLength(text)],
    );
  }

  async remove(query: Query, key: string): Promise<void> {
    await query(`DELETE FROM ${this.#sessions} WHERE scope = $1`, [key]);
  }

  async countUnder(query: Query, { from, below }: ScopeKeyPrefix): Promise<number> {
    const [row] = await query<{ count: string }>(
      `SELECT count(*) FROM ${this.#sessions} WHERE scope >= $1 AND scope < $2`,
      [from, below],
    );
    return Number(row!.count);
  }

  /** Locks in the order of keys, so that erases which overlap cannot deadlock. */
  async removeUnder(query: Query, { from, below }: ScopeKeyPrefix): Promise<ArtifactTotals> {
    const [row] = await query<{ count: string; bytes: string | null }>(
      `WITH removed AS (
         DELETE FROM ${this.#sessions} WHERE id IN (
           SELECT id FROM ${this.#sessions} WHERE scope >= $1 AND scope < $2 ORDER BY scope FOR UPDATE
         ) RETURNING bytes
       )
       SELECT count(*), sum(bytes) AS bytes FROM removed`,
      [from, below],
    );
    return { count: Number(row!.count), bytes: Number(row!.bytes) };
  }
}
