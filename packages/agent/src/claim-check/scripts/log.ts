/** The record of a script's calls, from which the model learns what was done. */
import { maskedCall, SCRIPT_LOG_KIND, SCRIPT_LOG_VERSION } from '../../records/script-log.js';
import { shorten } from '../../text/cut.js';
import { putResult, type CallIdentity } from '../scoped/put.js';
import { ANY_REF } from '../scoped/ref-syntax.js';
import type { HostTool } from '../refs/host-tool.js';
import type { ScopedStore } from '../scoped/context.js';

const SHOWN_RESULT_CHARS = 200;
const STATUSES = ['succeeded', 'failed', 'unknown', 'not run'] as const;
const WORDS = {
  succeeded: 'succeeded',
  failed: 'failed',
  unknown: 'may or may not have taken effect',
  'not run': 'did not run',
};

export interface LoggedCall {
  /** Its id in events. */
  readonly id: string;
  readonly tool: string;
  /** As the script wrote them. They are clipped, as the result is. */
  readonly args: unknown;
  /** `unknown`: its tool was started, and no outcome came back. */
  readonly status: (typeof STATUSES)[number];
  /** What result middleware left of the result or the error. */
  readonly result?: unknown;
  /** `result` is only the start and the end of a longer text. */
  readonly isClipped?: true;
  /** The names of the arguments that a guard changed, removed or did not pass. */
  readonly withheld?: readonly string[];
}

/** Such as "list_orders: 3 succeeded; refund: 199 succeeded, 1 failed." */
export function countCalls(calls: readonly Pick<LoggedCall, 'tool' | 'status'>[]): string {
  const counts = [...new Set(calls.map(({ tool }) => tool))].map((name) => {
    const parts = STATUSES.flatMap((wanted) => {
      const { length } = calls.filter(({ tool, status }) => tool === name && status === wanted);
      return length > 0 ? `${length} ${WORDS[wanted]}` : [];
    });
    return `${name}: ${parts.join(', ')}`;
  });
  return `${counts.join('; ')}.`;
}

/**
 * Stores the log, and gives what the model reads of it. It never rejects.
 * Unless the script ran to its end and every call succeeded, the model is told how to finish the job from the log.
 * Only then is the log stored unmasked: a masked value could repeat a call wrongly, or hide that it was made.
 */
export async function reportCalls(
  scoped: ScopedStore,
  script: CallIdentity,
  calls: readonly LoggedCall[],
  { isComplete, tools }: { readonly isComplete: boolean; readonly tools: readonly HostTool[] },
): Promise<string> {
  if (calls.length === 0) return 'No tool was called.';
  const isFinished = isComplete && calls.every(({ status }) => status === 'succeeded');
  const data = JSON.stringify({
    version: SCRIPT_LOG_VERSION,
    calls: calls.map(({ id, isClipped, ...call }) => (isFinished ? maskedCall(call) : call)),
  });
  const put = {
    kind: SCRIPT_LOG_KIND,
    label: `${script.name} log`,
    mediaType: 'application/json',
    data,
    expendable: true,
  };
  // What was done must be told after an abort too.
  const stored = await putResult({ ...scoped, signal: new AbortController().signal }, script, put);
  const counts = `Calls: ${countCalls(calls)}`;
  if ('refused' in stored) return `${counts} Their log could not be stored.`;
  if (isFinished) return `${counts} Log: ${stored.ref}`;
  const warning = mayHaveWritten(calls, tools) ? ' Do not repeat a write that succeeded.' : '';
  const statuses = STATUSES.map((status) => `"${status}"`).join('|');
  return `${counts}${warning} In code, ${stored.ref}.calls lists each as {tool, args, status: ${statuses}, result}.${clippingNote(calls)}`;
}

/** Deletes the log that a report names, once a later log has all of its calls. It never rejects. */
export async function deleteLog({ store, scope }: ScopedStore, report: string): Promise<void> {
  const [ref] = report.match(ANY_REF) ?? [];
  if (ref) await store.delete(scope, ref).catch(() => {});
}

export function mayHaveWritten(calls: readonly LoggedCall[], tools: readonly HostTool[]): boolean {
  const readOnly = new Set(tools.filter(({ isReadOnly }) => isReadOnly).map(({ name }) => name));
  return calls.some(({ tool, status }) => status !== 'not run' && !readOnly.has(tool));
}

/** Code that guessed a result's shape wrongly can then be fixed without another call. */
export function describeLastResult(calls: readonly LoggedCall[]): string | undefined {
  const last = calls.findLast(({ status }) => status === 'succeeded');
  if (!last) return undefined;
  const start = last.isClipped ? String(last.result) : JSON.stringify(last.result);
  return `The last result, from ${last.tool}: ${shorten(start ?? '', SHOWN_RESULT_CHARS)}`;
}

/** Without this, a model takes the log for a copy of the data. */
function clippingNote(calls: readonly LoggedCall[]): string {
  const clipped = new Set(calls.filter(({ isClipped }) => isClipped).map(({ tool }) => tool));
  return clipped.size > 0
    ? ` It has only the start and end of long results of ${[...clipped].join(', ')}.`
    : '';
}
