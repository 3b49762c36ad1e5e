import { makeView } from './view.js';
import type { ArtifactReader } from './reader.js';

/** What the built-in tools see of a payload. */
export interface PayloadView {
  /** The format of the matching reader. */
  readonly format?: string;
  /** Absent for a binary payload, or a document that cannot be read. */
  readonly text?: string;
  readonly notes: readonly string[];
  /** Why a reader could not read it, as a sentence for the model. */
  readonly problem?: string;
  /** Parses the data in it, if it has any. An integer past 2^53 is a string. */
  value(): unknown;
}

/**
 * For a tool that looks inside a payload itself, and should agree with the built-in ones. It rejects only on an abort.
 *
 * @example
 * ```ts
 * import { viewPayload } from '@af/agent/claim-check';
 *
 * const view = await viewPayload({ data: '{"a":1}\n{"a":2}\n', mediaType: 'text/plain' });
 * view.value(); // [{ a: 1 }, { a: 2 }]
 * ```
 */
export async function viewPayload(
  { data, mediaType }: { readonly data: unknown; readonly mediaType: string },
  options: { readonly readers?: readonly ArtifactReader[]; readonly signal?: AbortSignal } = {},
): Promise<PayloadView> {
  const { readers = [], signal = new AbortController().signal } = options;
  const view = await makeView({ data, mediaType }, { readers, signal, maxViewBytes: Infinity });
  const { format, text, notes, problem } = view;
  return {
    format,
    text,
    notes,
    problem,
    value() {
      const root = view.root();
      return root && (JSON.parse(root.safeJson) as unknown);
    },
  };
}
