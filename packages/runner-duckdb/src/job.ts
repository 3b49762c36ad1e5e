import type { CodeInput } from '@af/agent';

export interface Limits {
  /** A larger result is refused. Default: 32 MB of JSON. */
  readonly maxResultBytes: number;
  /** DuckDB's memory limit. It never spills to disk. Default: 1 GB. */
  readonly maxMemoryBytes: number;
}

export interface StagedInput extends Omit<CodeInput, 'data'> {
  /** Relative to the child's working folder, so that no message or result can hold that folder's path. */
  readonly file: string;
}

/** What the child is sent. It answers with one `CodeResult`. */
export interface Job extends Limits {
  readonly sql: string;
  readonly inputs: readonly StagedInput[];
}
