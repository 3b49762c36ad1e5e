import { quotedIdentifier } from '../table/duckdb.js';
import { distinctNames } from '../table/names.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Remarks } from './typed-values.js';

/**
 * Casts a text column of ISO times with offsets to `TIMESTAMPTZ`. That type forgets the offsets, and with them the
 * file's own days and hours. So unless all are UTC, the times as written go in one more column.
 *
 * @param table In its quotes.
 */
export async function typeZonedTimes(db: DuckDBConnection, table: string, name: string): Promise<Remarks> {
  const column = quotedIdentifier(name);
  const written = String.raw`regexp_extract(${column}, '^[\d-]{10}( [\d:.]+)?')::TIMESTAMP`;
  const shifted = await db.runAndReadAll(`FROM ${table} WHERE ${written} <> ${column}::TIMESTAMPTZ LIMIT 1`);
  const localColumn =
    shifted.currentRowCount > 0
      ? distinctNames([...shifted.columnNames(), `${name} (local)`]).at(-1)
      : undefined;
  if (localColumn) {
    const local = quotedIdentifier(localColumn);
    await db.run(
      `ALTER TABLE ${table} ADD COLUMN ${local} TIMESTAMP; UPDATE ${table} SET ${local} = ${written}`,
    );
  }
  await db.run(`ALTER TABLE ${table} ALTER ${column} TYPE TIMESTAMPTZ`);
  return { localColumn };
}
