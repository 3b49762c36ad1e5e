import type { CodeInput } from '@af/agent';

/** An input that has been written to a file, for the child to load. */
export interface StagedInput extends Omit<CodeInput, 'data'> {
  /** Relative to the child's working folder, so that no message or result can hold that folder's path. */
  readonly file: string;
  /** DuckDB is to scan the file, and nothing may read it whole. */
  readonly isLarge: boolean;
}
