import { isRecord } from '../format.js';
import { fromRows, type TableData } from './table-data.js';

/** The rows behind a chart: those in `usermeta.table`, or else its one inline list of them. */
export function chartTable(
  spec: Record<string, unknown>,
): { table: TableData; drawnRows: number } | undefined {
  const values = isRecord(spec.data) && spec.data.values;
  if (!Array.isArray(values) || !values.every(isRecord)) return undefined;
  const table = givenTable(spec.usermeta) ?? withTitles(fromRows(values), spec.encoding);
  return { table, drawnRows: values.length };
}

function givenTable(usermeta: unknown): TableData | undefined {
  if (!isRecord(usermeta) || !isRecord(usermeta.table)) return undefined;
  const { columns: names, rows } = usermeta.table;
  if (!isList(names) || !isList(rows) || !rows.every(isList)) return undefined;
  const columns = names.map((name, column) => ({
    name: String(name),
    valueAt: (row: number) => rows[row]![column],
  }));
  return { columns, rowCount: rows.length, notes: [] };
}

/** A field that is named for its channel, such as `x`, takes that channel's title. */
function withTitles(table: TableData, encoding: unknown): TableData {
  const columns = table.columns.map((column) => {
    const channel = isRecord(encoding) && encoding[column.name];
    const title = isRecord(channel) && channel.field === column.name && !channel.aggregate && channel.title;
    return typeof title === 'string' ? { ...column, name: title } : column;
  });
  return { ...table, columns };
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}
