import { createHash } from 'node:crypto';
import { sessionText, type SessionChanges } from '@af/agent';
import type { ArtifactTotals } from '@af/artifacts-core';
import type { Database } from 'better-sqlite3';
import type { Key } from './key.js';

type Change = (current: string | null) => string;

export interface Transactions {
  readonly read: (key: Key) => string | null;
  readonly readSince: (key: Key, cursor?: string) => SessionChanges;
  readonly update: (key: Key, change: Change) => void;
  readonly append: (key: Key, entries: readonly string[]) => void;
  readonly remove: (key: Key) => void;
  /** The next page of keys, in order. */
  readonly keysAfter: (key: Key) => Key[];
  readonly removeAll: (keys: readonly Key[]) => ArtifactTotals;
}

interface EntryRow {
  readonly session: number;
  readonly position: number;
  readonly entry: string;
}

const WHERE_KEY = 'WHERE tenant = ? AND principal = ? AND conversation_id = ?';

export function prepareTransactions(db: Database): Transactions {
  const selectText = db.prepare<Key, string>(`SELECT session FROM texts ${WHERE_KEY}`).pluck();
  const selectEntries = db
    .prepare<Key, string>(
      `SELECT entry FROM entries WHERE session_id = (SELECT id FROM sessions ${WHERE_KEY}) ORDER BY position`,
    )
    .pluck();
  const rowsOfSession = `SELECT session_id AS session, position, entry FROM entries
                         WHERE session_id = (SELECT id FROM sessions ${WHERE_KEY})`;
  const selectRowsFrom = db.prepare<[...Key, number], EntryRow>(
    `${rowsOfSession} AND position >= ? ORDER BY position`,
  );
  const selectLastRow = db.prepare<Key, EntryRow>(`${rowsOfSession} ORDER BY position DESC LIMIT 1`);
  // The id is 52 random bits. SQLite would give a deleted session's id to the next, and a cursor could not tell them apart.
  const touchSession = db
    .prepare<[...Key, number], number>(
      `INSERT INTO sessions VALUES (random() & 0xfffffffffffff, ?, ?, ?, ?)
       ON CONFLICT (tenant, principal, conversation_id) DO UPDATE SET updated_at = excluded.updated_at RETURNING id`,
    )
    .pluck();
  const insertText = db.prepare<[...Key, number, string]>('REPLACE INTO texts VALUES (?, ?, ?, ?, ?)');
  const insertEntry = db.prepare<[number, string]>('INSERT INTO entries VALUES (NULL, ?, ?)');
  const deleteSession = db.prepare<Key>(`DELETE FROM sessions ${WHERE_KEY}`);
  const selectKeys = db
    .prepare<Key, Key>(
      `SELECT tenant, principal, conversation_id FROM sessions
       WHERE (tenant, principal, conversation_id) > (?, ?, ?) ORDER BY 1, 2, 3 LIMIT 500`,
    )
    .raw();
  const selectBytes = db
    .prepare<[...Key, ...Key], number>(
      `SELECT (SELECT total(octet_length(session)) FROM texts ${WHERE_KEY}) + total(octet_length(entry))
       FROM entries WHERE session_id = (SELECT id FROM sessions ${WHERE_KEY})`,
    )
    .pluck();

  // One transaction, or another process's `update` could come between the two statements.
  const read = db.transaction((key: Key) =>
    sessionText(selectText.get(...key) ?? null, selectEntries.all(...key)),
  );
  const readSince = db.transaction((key: Key, cursor?: string): SessionChanges => {
    const rows = cursor === undefined ? [] : selectRowsFrom.all(...key, Number.parseInt(cursor));
    if (rows[0] && cursorAt(rows[0]) === cursor)
      return { appended: rows.slice(1).map(({ entry }) => entry), cursor: cursorAt(rows.at(-1)!) };
    const last = selectLastRow.get(...key);
    return { text: read(key), cursor: last && cursorAt(last) };
  });
  const update = db.transaction((key: Key, change: Change) => {
    const text = change(read(key));
    const now = Date.now();
    // This takes the entries away and gives the session a new id.
    deleteSession.run(...key);
    touchSession.get(...key, now);
    insertText.run(...key, now, text);
  });
  const append = db.transaction((key: Key, entries: readonly string[]) => {
    const id = touchSession.get(...key, Date.now())!;
    for (const entry of entries) insertEntry.run(id, entry);
  });
  const removeAll = db.transaction((keys: readonly Key[]) => {
    const removed = { count: 0, bytes: 0 };
    for (const key of keys) {
      removed.bytes += selectBytes.get(...key, ...key)!;
      removed.count += deleteSession.run(...key).changes;
    }
    return removed;
  });

  return {
    read,
    readSince,
    update: (key, change) => update.immediate(key, change),
    append: (key, entries) => append.immediate(key, entries),
    remove: (key) => void deleteSession.run(...key),
    keysAfter: (key) => selectKeys.all(...key),
    removeAll: (keys) => removeAll.immediate(keys),
  };
}

/** Names the last entry that was read. The hash shows an `update` by a process of release 2, which keeps the session's id. */
function cursorAt({ position, session, entry }: EntryRow): string {
  return `${position}:${session}:${createHash('sha256').update(entry).digest('base64')}`;
}
