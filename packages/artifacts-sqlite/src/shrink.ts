import { setImmediate } from 'node:timers/promises';
import { BUSY_TIMEOUT_MS } from './open.js';
import type { Database } from 'better-sqlite3';

const PAGES_A_STEP = 1024;
/** Writers queue behind a checkpoint that waits for a reader, so it waits only briefly. */
const CHECKPOINT_TIMEOUT_MS = 250;

/** Gives the file's free pages and its log back to the disk, in steps that leave room for other work. */
export async function shrink(db: Database): Promise<void> {
  const freePages = db.pragma('freelist_count', { simple: true }) as number;
  for (let freed = 0; freed < freePages; freed += PAGES_A_STEP) {
    db.exec(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`);
    await setImmediate();
  }
  db.pragma(`busy_timeout = ${CHECKPOINT_TIMEOUT_MS}`);
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}
