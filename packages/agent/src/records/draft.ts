import { clipForRecord, MAX_RECORDED_CHARS } from '../text/clip-for-record.js';
import { clipMiddle, shorten } from '../text/cut.js';
import { resultText } from '../text/result-text.js';
import { sampleTokens } from '../text/tokens.js';
import { isRecord } from '../base/checks.js';
import { recordPut, type CallSummary, type NamedArtifact } from './format.js';
import type { SecretMask } from './secrets.js';
import type { PutArtifactInput } from '@af/artifacts-core';

const MAX_NAME_CHARS = 200;
/** Of the refs that one call used, and of those that it made. */
const MAX_REFS = 200;
/** Arguments that are longer together are clipped as one text. */
const MAX_ARGUMENTS_CHARS = 4 * MAX_RECORDED_CHARS;

/** What is known of a call that has ended. */
export interface Draft extends Omit<CallSummary, 'spent'> {
  readonly artifacts: readonly NamedArtifact[];
  /** As JSON text. */
  readonly args?: string;
  readonly result?: string;
  /** The text that the model wrote or read only because of the claim check. */
  readonly spentOn: string;
  /** For a script, it knows the secrets of its calls. */
  readonly mask: SecretMask;
}

/** Masks and clips a draft. It masks first, since a clip could part a secret from its name. */
export function putOf({ args, result, artifacts, spentOn, mask, ...call }: Draft): PutArtifactInput {
  const [used, made] = [call.used.slice(0, MAX_REFS), call.made.slice(0, MAX_REFS)];
  const shownArgs = args === undefined ? undefined : clipArguments(mask.json(JSON.parse(args)));
  const summary = {
    ...call,
    tool: shorten(call.tool, MAX_NAME_CHARS),
    source: call.source && shorten(call.source, MAX_NAME_CHARS),
    used,
    made,
    spent: sampleTokens(spentOn),
  };
  return recordPut(summary, {
    args: shownArgs,
    result: result && clipMiddle(mask.text(result), MAX_RECORDED_CHARS),
    artifacts: artifacts
      .filter(({ ref }) => used.includes(ref) || made.includes(ref))
      .map(({ ref, kind, label, expiresAt }) => ({ ref, kind, label: label && mask.text(label), expiresAt })),
  });
}

/** Each by itself, so that one long argument leaves the others as they are. */
function clipArguments(args: unknown): unknown {
  if (!isRecord(args)) return clipForRecord(args);
  const each = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, clipForRecord(value)]));
  return resultText(each).length <= MAX_ARGUMENTS_CHARS ? each : clipForRecord(args);
}
