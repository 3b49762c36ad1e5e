/** A SQL type, with each value spelled so that DuckDB casts it to that type. */
export interface TypedValues extends Remarks {
  readonly type: string;
  readonly values: readonly (string | null)[];
}

/** Facts about a column that its SQL type does not express. */
export interface Remarks {
  readonly currency?: string;
  readonly doubt?: Doubt;
  /** The name of an added column that holds the same timestamps in local time, as the file wrote them, not in UTC. */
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

/** The notes and the column remarks that were collected while a table was loaded. */
export interface Findings {
  /** What was skipped, filled in or left out. */
  readonly notes: readonly string[];
  /** By column name. */
  readonly remarks: ReadonlyMap<string, Remarks>;
  /**
   * Present if the table is a view that reads its file on every query. Call it after a query, with the query's error
   * if it failed. If the query showed that a column needs another type or that some rows are short, it redefines the
   * view and resolves to `true`. The caller must then run the query again.
   */
  readonly adapt?: (failure?: Error) => Promise<boolean>;
}
