import { join } from 'node:path';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { sqliteArtifacts } from '@af/artifacts-sqlite';
import Sqlite from 'better-sqlite3';
import { filled, put, scope, SMALL } from '../data.js';
import { headOfLarge, largePayloads, type Floor } from '../large.js';
import { race, type Figure } from '../measure.js';
import type { ArtifactRetention, ArtifactStore } from '@af/artifacts-core';

export default async function* indexed(folder: string): AsyncGenerator<Figure> {
  const memory = (retention?: ArtifactRetention): ArtifactStore => inMemoryArtifacts({ retention });
  const sqlite = (retention?: ArtifactRetention): ArtifactStore =>
    sqliteArtifacts({ file: join(folder, crypto.randomUUID()), retention });
  const floor = bareSqlite(join(folder, 'floor.db'));

  for (const [work, maxCountPerScope] of [
    ['put within its budget', 1e6],
    ['put that evicts', 100],
  ] as const) {
    const store = await filled(sqlite({ maxCountPerScope }), 100);
    yield race([`SQLite, 1 KB ${work}`, floor.names.put, 3.5], 5000, {
      ours: () => put(store, SMALL),
      theirs: () => floor.put(JSON.stringify(SMALL)),
    });
  }
  yield* largePayloads('SQLite', sqlite(), floor);

  for (const [name, open] of [
    ['SQLite', sqlite],
    ['Memory', memory],
  ] as const) {
    yield headOfLarge(name, open());
    const many = await filled(open({ maxCountPerScope: 10_000 }), 10_000);
    const few = await filled(open({ maxCountPerScope: 100 }), 100);
    yield race([`${name}, evicting put at 10,000`, 'the same at 100', 2], 2000, {
      ours: () => put(many, SMALL),
      theirs: () => put(few, SMALL),
    });
    yield race([`${name}, list at 10,000`, 'the same at 100', 2], 2000, {
      ours: () => many.list(scope, { limit: 20 }),
      theirs: () => few.list(scope, { limit: 20 }),
    });
  }
}

/** One table by key, with the store's own durability settings. */
function bareSqlite(file: string): Floor<string> {
  const db = new Sqlite(file);
  db.exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE kv (key TEXT PRIMARY KEY, value)',
  );
  const insert = db.prepare('INSERT INTO kv VALUES (?, ?)');
  const select = db.prepare('SELECT value FROM kv WHERE key = ?').pluck();
  const remove = db.prepare('DELETE FROM kv WHERE key = ?');
  return {
    names: { put: 'one insert', get: 'one select' },
    put(payload) {
      const key = crypto.randomUUID();
      insert.run(key, payload);
      return key;
    },
    get: (key) => select.get(key),
    remove: (key) => remove.run(key),
  };
}
