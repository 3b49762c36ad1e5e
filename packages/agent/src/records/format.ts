/** The stored form of a call's record. */
import * as v from 'valibot';
import { AgentError } from '../base/errors.js';
import type { ArtifactMeta, ArtifactRef, PutArtifactInput } from '@af/artifacts-core';

export const CALL_RECORD_KIND = 'recording/call';
const VERSION = 1;
/** With the rest of a meta, this fits a ticket whatever characters the ids have. */
const MAX_LABEL_CHARS = 700;

/** What a log and the savings need of a call. */
export interface CallSummary {
  readonly tool: string;
  /** Present for a built-in tool that reads artifacts, whatever it is named. */
  readonly builtIn?: 'read' | 'query' | 'script';
  /** What the host stands before, such as the name of a proxy's server. */
  readonly source?: string;
  /** Present if a script made the call: the id of the script's own call. */
  readonly parentId?: string;
  /** Epoch milliseconds. */
  readonly startedAt: number;
  readonly durationMs: number;
  /** `stopped`: it was aborted, or its host ended it, so the model read nothing. */
  readonly outcome: 'succeeded' | 'failed' | 'stopped';
  readonly used: readonly ArtifactRef[];
  readonly made: readonly ArtifactRef[];
  /** Estimated tokens of the text that the model did not read: behind a ticket, or given to a script. */
  readonly keptOut: number;
  /** Estimated tokens that the model spent in its place: on a ticket, or on a built-in tool's call and answer. */
  readonly spent: number;
}

/** Enough of an artifact to name it once it has gone. */
export type NamedArtifact = Pick<ArtifactMeta, 'ref' | 'kind' | 'label' | 'expiresAt'>;

/** What a call was given and what it answered. Both are clipped, and secrets in them are masked. */
export interface CallDetails {
  /** As the model wrote them. Absent if a guard replaced them, or did not pass the call. */
  readonly args?: unknown;
  /** What the model read, or the script got. */
  readonly result?: string;
  /** Those among `used` and `made` whose meta the call had. */
  readonly artifacts: readonly NamedArtifact[];
}

const amount = v.pipe(v.number(), v.minValue(0));
const optionalText = v.optional(v.string());
const SUMMARY = v.object({
  tool: v.string(),
  builtIn: v.optional(v.picklist(['read', 'query', 'script'])),
  source: optionalText,
  parentId: optionalText,
  startedAt: v.pipe(amount, v.maxValue(8.64e15)),
  durationMs: amount,
  outcome: v.picklist(['succeeded', 'failed', 'stopped']),
  used: v.array(v.string()),
  made: v.array(v.string()),
  keptOut: amount,
  spent: amount,
});
const RECORD = v.object({
  ...SUMMARY.entries,
  args: v.optional(v.unknown()),
  result: optionalText,
  artifacts: v.array(
    v.object({ ref: v.string(), kind: v.string(), label: optionalText, expiresAt: v.optional(v.number()) }),
  ),
});

/** The label repeats the summary where that fits, so that a log needs one listing and no payload. */
export function recordPut(summary: CallSummary, details: CallDetails): PutArtifactInput {
  const label = JSON.stringify({ version: VERSION, ...summary });
  return {
    kind: CALL_RECORD_KIND,
    mediaType: 'application/json',
    data: JSON.stringify({ version: VERSION, ...summary, ...details }),
    ...(label.length <= MAX_LABEL_CHARS && /^[ -~]*$/.test(label) && { label }),
    expendable: true,
  };
}

/** `undefined` if only the payload can tell. */
export function summaryInLabel({ label }: ArtifactMeta): CallSummary | undefined {
  const stored = parsed(label);
  const checked = stored?.version === VERSION ? v.safeParse(SUMMARY, stored) : undefined;
  return checked?.success ? checked.output : undefined;
}

/** What is damaged or newer is refused by name. */
export function parseRecord(ref: ArtifactRef, data: unknown): CallSummary & CallDetails {
  const stored = parsed(data);
  const version = stored?.version;
  const checked = v.safeParse(RECORD, stored);
  if (version === VERSION && checked.success) return checked.output;
  const problem =
    typeof version === 'number' && version > VERSION
      ? `has version ${version}, and this release reads version ${VERSION}. Upgrade af`
      : 'is damaged or foreign';
  throw new AgentError('ERR_UNREADABLE_RECORDING', `The record ${ref} ${problem}.`);
}

function parsed(text: unknown): { readonly version?: unknown } | undefined {
  try {
    return Object(JSON.parse(text as string)) as object;
  } catch {
    return undefined;
  }
}
