import type { ParsedView } from '../parsers/parsed-view.js';

export interface Limits {
  /** For parsing one document, or each 16 million characters of CSV. A wait for a turn does not count. Default: 30 seconds. */
  readonly timeoutMs: number;
  /** All the memory of the process that parses one document. Default: 1 GB. */
  readonly maxMemoryBytes: number;
  /** How many documents are parsed at once. Default: 2. */
  readonly maxConcurrent: number;
}

export type Document =
  | { readonly parser: 'csv' | 'html' | 'xml'; readonly text: string }
  | { readonly parser: 'yaml'; readonly text: string; readonly isDeclared: boolean }
  | { readonly parser: 'pdf' | 'xlsx' | 'docx' | 'pptx' | 'mail'; readonly bytes: Uint8Array };

export interface Job {
  readonly document: Document;
  readonly maxMemoryBytes: number;
}

/** A view as bytes, so that the child passes it on without building it again. */
export interface PackedView {
  /** The pieces of its value's JSON, if it has a value. */
  readonly json: readonly Uint8Array<ArrayBuffer>[];
  readonly rest: Uint8Array;
}

export type Outcome =
  | { readonly view: PackedView }
  /** `isPermanent` if the cause is in the document, so that another try would end the same way. */
  | { readonly problem: string; readonly isPermanent?: true };

export type Parse = (document: Document, signal: AbortSignal) => Promise<ParsedView>;

export function tooMuchMemory(maxMemoryBytes: number): string {
  return `Reading this file takes more than the ${Math.round(maxMemoryBytes / 1e6)} MB of memory allowed (maxMemoryBytes).`;
}
