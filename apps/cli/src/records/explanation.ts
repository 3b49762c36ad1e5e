/** An explanation as text for a terminal. */
import { clip, formatBytes, plural } from '../output/format.js';
import { printable } from '../output/terminal.js';
import { formatDuration, formatMoment, formatValue, toolName } from './words.js';
import type { ExplainedArtifact, ExplainedCall, Explanation, ScriptLogEntry } from '@af/agent/records';

const NAME_WIDTH = 9;
/** Of a script's call. `--json` has all that the log does. */
const MAX_LOGGED_CHARS = 200;
const GONE = {
  expired: 'expired',
  removed: 'removed before it expired',
  missing: 'missing or expired',
  unreadable: 'stored, but damaged',
};

/** Each call, from the one that was asked about back to the sources, with each artifact before the call that made it. */
export function formatExplanation({ ref, calls, artifacts }: Explanation): string {
  const unshown = new Map(calls.map((call) => [call.ref, call]));
  function callBlock(recordRef: string | undefined): string[][] {
    const call = recordRef === undefined ? undefined : unshown.get(recordRef);
    return call && unshown.delete(call.ref) ? [callLines(call)] : [];
  }
  const blocks = [
    ...callBlock(ref),
    ...artifacts.flatMap((artifact) => [artifactLines(artifact), ...callBlock(artifact.madeBy)]),
  ];
  return blocks.map((lines) => lines.map(printable).join('\n')).join('\n\n');
}

function artifactLines({ ref, state, label, kind, meta, madeBy, from }: ExplainedArtifact): string[] {
  const facts = [label ?? kind, meta && formatBytes(meta.bytes), state !== 'live' && GONE[state]];
  const origin = madeBy ? `by the call ${madeBy}` : 'by no call that has a record';
  return [
    `Artifact ${ref}: ${facts.filter(Boolean).join(', ')}`,
    ...field('made', origin),
    ...(madeBy ? [] : field('from', from.join('\n'))),
  ];
}

function callLines(call: ExplainedCall): string[] {
  const { ref, outcome, startedAt, durationMs, parentId, used, result, log } = call;
  const when = `${formatMoment(startedAt)}, ${outcome} in ${formatDuration(durationMs)}`;
  return [
    `Call ${ref}: ${toolName(call)}${parentId === undefined ? '' : ' in a script'}, ${when}`,
    ...argumentLines(call),
    ...field('used', used.join('\n')),
    ...(log ? logLines(log) : []),
    ...field('answer', result ?? ''),
  ];
}

function argumentLines({ args, builtIn }: ExplainedCall): string[] {
  if (args === undefined)
    return field('arguments', 'not recorded, since a guard may have changed or refused them');
  const code = builtIn && (Object(args) as { code?: unknown }).code;
  return typeof code === 'string' ? field('code', code) : field('arguments', formatValue(args));
}

function logLines({ ref, calls }: NonNullable<ExplainedCall['log']>): string[] {
  if (!calls) return field('calls', `their log, ${ref}, has expired or was removed`);
  return field('calls', [`${plural(calls.length, 'call')}, from ${ref}`, ...calls.map(logLine)].join('\n'));
}

function logLine({ tool, args, status, result }: ScriptLogEntry, index: number): string {
  const brief = (value: unknown): string => clip(formatValue(value), MAX_LOGGED_CHARS);
  return printable(
    `${index + 1}. ${tool} ${args === undefined ? '(not shown)' : brief(args)} ${status}${result === undefined ? '' : `: ${brief(result)}`}`,
  );
}

/** Every line of a value is indented, so that none can pass for a heading. */
function field(name: string, value: string): string[] {
  if (value === '') return [];
  const lines = value.replaceAll('\t', '  ').split(/\r?\n/);
  return lines.map((line, index) => `  ${(index === 0 ? name : '').padEnd(NAME_WIDTH)}  ${line}`.trimEnd());
}
