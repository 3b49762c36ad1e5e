import { isArtifactRef } from '@af/artifacts-core';
import { isRecord } from '../../base/checks.js';
import { shorten } from '../../text/cut.js';
import { parseStructure } from '../../text/result-text.js';
import { ANY_REF } from './ref-syntax.js';
import type { ArtifactMeta, ArtifactRef } from '@af/artifacts-core';
import type { StoredByTool } from './outcome.js';

const MAX_NAMED_REFS = 32;

/** What the model reads in place of a stored result. */
export interface PlacedToolResult {
  readonly placed: true;
  readonly ref: ArtifactRef;
  readonly kind: string;
  readonly mediaType: string;
  readonly bytes: number;
  readonly preview?: string;
  /** Ref → label of what the tool stored itself and named in this result. */
  readonly refs?: Readonly<Record<ArtifactRef, string>>;
  /** What a query printed, and whatever about its inputs could make its result wrong. */
  readonly note?: string;
  readonly reason: string;
}

export function placedResultKind(toolName: string): string {
  return `tool-result/${toolName}`;
}

/** Takes the parsed JSON of a tool message. */
export function isPlacedToolResult(value: unknown): value is PlacedToolResult {
  return (
    isRecord(value) && value.placed === true && isArtifactRef(value.ref) && typeof value.kind === 'string'
  );
}

/** The ticket that a result is, as an object or as the text that the model read. */
export function ticketIn(result: unknown): PlacedToolResult | undefined {
  const value =
    typeof result === 'string' && result.startsWith('{"placed":') ? parseStructure(result) : result;
  return isPlacedToolResult(value) ? value : undefined;
}

export function ticketFor(
  { ref, kind, mediaType, bytes }: ArtifactMeta,
  { preview, refs, note, reason }: Pick<PlacedToolResult, 'preview' | 'refs' | 'note' | 'reason'>,
): PlacedToolResult {
  return {
    placed: true,
    ref,
    kind,
    mediaType,
    bytes,
    ...(preview && { preview }),
    ...(refs && { refs }),
    ...(note && { note }),
    reason,
  };
}

/** Refs that the tool stored and mentions in its result. The ticket lists them, because the model will not see that text. */
export function refsNamedIn(text: string, stored: readonly StoredByTool[]): PlacedToolResult['refs'] {
  if (stored.length === 0) return undefined;
  const mentioned = new Set(text.match(ANY_REF));
  const named = stored.filter(({ ref }) => mentioned.has(ref)).slice(0, MAX_NAMED_REFS);
  if (named.length === 0) return undefined;
  return Object.fromEntries(named.map(({ ref, label, kind }) => [ref, shorten(label ?? kind, 60)]));
}

/** As much of the ticket as fits. The bare ref is given even if it does not, since half of one is worth nothing. */
export function ticketText(ticket: PlacedToolResult, maxChars: number): string {
  const { placed, ref, kind } = ticket;
  const forms = [ticket, { ...ticket, preview: undefined }, { placed, ref, kind }];
  return forms.map((form) => JSON.stringify(form)).find((text) => text.length <= maxChars) ?? ref;
}
