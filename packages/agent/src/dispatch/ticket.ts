import { isArtifactRef } from '@af/artifacts-core';
import { isRecord } from '../checks.js';
import { shorten } from '../content/cut.js';
import { isBuiltIn, type ActiveCall, type Setup, type Written } from './types.js';
import type { ArtifactMeta, ArtifactRef } from '@af/artifacts-core';

const MAX_NAMED_TOOLS = 6;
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

export function toolsThatWant({ tools }: Setup, kind: string): string[] {
  return [...tools.values()]
    .filter((tool) => !isBuiltIn(tool) && Object.values(tool.wants ?? {}).includes(kind))
    .map((tool) => tool.name);
}

/** Refs that would vanish with the text that names them. */
export function refsNamedIn(text: string, { minted }: ActiveCall): PlacedToolResult['refs'] {
  const named = minted.slice(0, MAX_NAMED_REFS).filter(({ ref }) => text.includes(ref));
  if (named.length === 0) return undefined;
  return Object.fromEntries(named.map(({ ref, label, kind }) => [ref, shorten(label ?? kind, 60)]));
}

export function writeTicket(
  { setup }: ActiveCall,
  { ref, kind, mediaType, bytes }: ArtifactMeta,
  { preview, refs }: Pick<PlacedToolResult, 'preview' | 'refs'>,
): Written {
  const takers = [...toolsThatWant(setup, kind), ...setup.takersOfAnyRef].slice(0, MAX_NAMED_TOOLS);
  const reason = setup.ticketReason ?? `Pass ref to ${takers.join(', ').replace(/, (?!.*, )/, ' or ')}.`;
  const ticket: PlacedToolResult = { placed: true, ref, kind, mediaType, bytes, preview, refs, reason };
  return {
    text: JSON.stringify(ticket),
    shorter: [
      JSON.stringify({ ...ticket, preview: undefined }),
      JSON.stringify({ placed: true, ref, kind }),
      ref,
    ],
  };
}
