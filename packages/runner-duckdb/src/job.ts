import type { CodeResult } from '@af/agent';
import type { StagedInput } from './inputs/staged-input.js';

export interface Limits {
  /** A larger result is refused. Default: 32 MB of JSON. */
  readonly maxResultBytes: number;
  /** DuckDB's memory limit. Only a query of a large input spills to disk. Default: 1 GB. */
  readonly maxMemoryBytes: number;
  /** The most that a query's gzips may expand to, and the most that it may spill. Default: 20 GB. */
  readonly maxDiskBytes: number;
}

/** The child's first message. The parent then stages the inputs, and sends the job. */
export const FOLDER_MADE = 'folder made';

/** The child answers it with one `CodeResult`. */
export interface Job extends Limits {
  /** Without it, the job is to describe its one input: `stdout` is then the JSON of a `TableDescription`. */
  readonly sql?: string;
  readonly tidy: boolean;
  readonly inputs: readonly StagedInput[];
}

/** An input, as a query sees it. */
export interface TableDescription {
  readonly rowCount: number;
  readonly columns: readonly {
    readonly name: string;
    /** Such as `BIGINT`. */
    readonly type: string;
    /** As written, such as `€`, if every amount had it. */
    readonly currency?: string;
    /** Of times with offsets from UTC: the column that has them as written, for the file's own days and hours. */
    readonly localColumn?: string;
    /** Why the type may not be the one that was meant, and what the file's author can do. */
    readonly doubt?: { readonly cause: string; readonly fix: string };
  }[];
  /** What was skipped, filled in or left out. */
  readonly notes: readonly string[];
}

export function failure(stderr: string): CodeResult {
  return { ok: false, stdout: '', stderr };
}

/** The system's own message would hold the folder's path. */
export function failureOnDisk(error: unknown): CodeResult {
  const { code, message } = error as NodeJS.ErrnoException;
  return failure(code ? `Cannot write to the temporary folder (${code}).` : message);
}
