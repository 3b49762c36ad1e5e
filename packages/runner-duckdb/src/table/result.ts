import { DuckDBDecimalValue, DuckDBTypeId, JsonDuckDBValueConverter } from './duckdb.js';
import { distinctNames } from './names.js';
import { fitsDouble } from './numbers.js';
import type { DuckDBResult, DuckDBValueConverter } from '@duckdb/node-api';

export interface Column {
  readonly name: string;
  readonly type: string;
}

export interface QueryResult {
  readonly columns: readonly Column[];
  /** For `JSON.stringify`. */
  readonly rows: readonly unknown[][];
  /** An array of objects. */
  readonly json: string;
}

export function columnsOf(result: DuckDBResult): Column[] {
  return distinctNames(result.columnNames()).map((name, index) => {
    const type = result.columnType(index);
    return { name, type: type.alias ?? String(type) };
  });
}

/** Throws as soon as the rows read so far pass `maxBytes`. */
export async function readResult(result: DuckDBResult, maxBytes: number): Promise<QueryResult> {
  const columns = columnsOf(result);
  const converters = columns.map(columnConverter);
  // An object would put a column such as `2024` first, so each row is written field by field.
  const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
  const rowJson = (row: unknown[]): string =>
    `{${keys.map((key, index) => key + JSON.stringify(row[index])).join()}}`;
  const toJson = (rows: unknown[][]): string => `[${rows.map(rowJson).join()}]`;
  const checkSize = (bytes: number): void => {
    if (bytes > maxBytes)
      throw new Error(
        `The result is over the limit of ${maxBytes} bytes. Aggregate, or select fewer rows or columns.`,
      );
  };

  const rows: unknown[][] = [];
  let bytes = 0;
  for await (const chunk of result) {
    // The result's types say which text is JSON, and a chunk's own do not.
    const values = converters.map((convert, index) => {
      const type = result.columnType(index);
      return chunk.getColumnValues(index).map((value) => convert(value, type, convert));
    });
    const added = Array.from({ length: chunk.rowCount }, (_, row) => values.map((column) => column[row]));
    checkSize((bytes += Buffer.byteLength(toJson(added)) - 1));
    rows.push(...added);
  }
  // A late row can turn a column's numbers to strings, so only now is the text final.
  const json = toJson(rows);
  checkSize(Buffer.byteLength(json));
  return { columns, rows, json };
}

/** A column's integers and decimals become JSON numbers, or all strings if `JSON.parse` would round one. */
function columnConverter(): DuckDBValueConverter<unknown> {
  let allFit = true;
  return (value, type, converter) => {
    if (value === null) return null;
    if (typeof value === 'bigint' || value instanceof DuckDBDecimalValue) {
      const numeral = String(value);
      allFit &&= fitsDouble(numeral);
      return { toJSON: () => (allFit ? Number(numeral) : numeral) };
    }
    // As text, a long number in it keeps its digits.
    if (type.alias === 'JSON' && !/\d{16}/.test(value as string))
      return JSON.parse(value as string) as unknown;
    if (type.typeId === DuckDBTypeId.INTERVAL) return String(value);
    return (JsonDuckDBValueConverter as DuckDBValueConverter<unknown>)(value, type, converter);
  };
}
