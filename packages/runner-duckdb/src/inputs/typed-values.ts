/** A SQL type, with each value spelled so that DuckDB casts it to that type. */
export interface TypedValues extends Remarks {
  readonly type: string;
  readonly values: readonly (string | null)[];
}

/** What a column's type does not show. */
export interface Remarks {
  readonly currency?: string;
  readonly doubt?: Doubt;
  /** The column that has these times as written, without their offsets. */
  readonly localColumn?: string;
}

/** Why a column's type may not be the one that was meant. Each part is a sentence. */
export interface Doubt {
  readonly cause: string;
  /** What the file's author can do. */
  readonly fix: string;
  /** What a query can do instead. */
  readonly workaround?: string;
}

/** What loading a table found out. */
export interface Findings {
  /** What was skipped, filled in or left out. */
  readonly notes: readonly string[];
  /** By column name. */
  readonly remarks: ReadonlyMap<string, Remarks>;
  /** Of a table that is scanned: whether the last query showed that it must be read in another way, as it now is. */
  readonly adapt?: (failure?: Error) => Promise<boolean>;
}
