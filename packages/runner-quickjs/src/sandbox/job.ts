/** What the host and a thread say to each other. */
import type { CodeHost, CodeResult } from '@af/agent';

export interface RunLimits {
  /** For one program and its inputs, from 16 MiB to 2 GiB. Default: 1 GiB. */
  readonly maxMemoryBytes: number;
  /** A longer result is refused. Default: 64 × 2^20. */
  readonly maxResultChars: number;
  /** How much of the log is shown beside a result. Default: 2,000. */
  readonly maxLogChars: number;
  /** How many calls of the host's functions may be unanswered at once. Default: 10,000. */
  readonly maxOpenCalls: number;
}

export type Data = { readonly text: string; readonly isJson: boolean } | { readonly bytes: ArrayBuffer };

export type Variable = Data & { readonly name: string };

/** A sandbox's memory after its inputs were parsed, and before any code ran. */
export interface Snapshot {
  /** Without the zeros at its end. */
  readonly memory: ArrayBuffer;
  /** The size with them. */
  readonly fullBytes: number;
  readonly shapes: readonly string[];
}

export interface Unparsed {
  readonly variables: readonly Variable[];
  /** A snapshot is made if it would be no larger. */
  readonly maxSnapshotBytes: number;
}

export type HostOffer = Pick<CodeHost, 'functions' | 'objects' | 'repeatable'>;

export interface Job extends RunLimits {
  readonly code: string;
  readonly timeoutMs: number;
  readonly inputs: Snapshot | Unparsed;
  readonly host?: HostOffer;
}

export interface Call {
  readonly callId: number;
  readonly path: readonly string[];
  readonly argsJson: string;
}

export interface Reply {
  readonly callId: number;
  readonly time?: number;
  readonly data?: Data;
  readonly error?: string;
}

/** The code has run as far as it can. */
export interface Waiting {
  readonly repliesTaken: number;
  /** What is left of the timeout. */
  readonly remainingMs: number;
}

export interface Finished {
  readonly result: CodeResult;
  /** What the thread's memory has grown to. It never shrinks. */
  readonly memoryBytes: number;
}

/** In this order. The shapes come early so that the host has them if it must end the thread. */
export type Progress =
  { readonly started: true } | { readonly shape: string } | Snapshot | Call | Waiting | Finished;

/** A thread's end of the channel. */
export interface HostLink {
  tell(progress: Progress): void;
  nextReply(): Promise<Reply>;
}
