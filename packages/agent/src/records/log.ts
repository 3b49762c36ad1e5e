/** Reads the records of calls. */
import {
  conversationOfRecords,
  listAll,
  recordsScopeOf,
  UnreadableArtifactFileError,
} from '@af/artifacts-core';
import pLimit from 'p-limit';
import { AgentError } from '../base/errors.js';
import {
  CALL_RECORD_KIND,
  parseRecord,
  summaryInLabel,
  type CallDetails,
  type CallSummary,
} from './format.js';
import type {
  ArtifactMeta,
  ArtifactRef,
  ArtifactScope,
  ArtifactScopeSummary,
  ArtifactStore,
} from '@af/artifacts-core';

const MAX_AT_ONCE = 16;

/** A call, as a log lists it. */
export interface ListedCall extends CallSummary {
  /** The record's own. */
  readonly ref: ArtifactRef;
  /** The conversation's. */
  readonly scope: ArtifactScope;
  /** A turn of an agent, or the life of a proxy. */
  readonly runId: string;
  readonly callId: string;
}

export type CallRecord = ListedCall & CallDetails;

type CallPlace = Pick<ListedCall, 'scope' | 'ref'>;

export interface CallLog<Call = ListedCall> {
  /** In the order in which they began. */
  readonly calls: readonly Call[];
  /** A sentence for each record that is damaged, or of a newer version. */
  readonly problems: readonly string[];
}

/** The conversations that have records, among what `store.scopes()` gave. One that only a hash names is left out. */
export function scopesWithRecords(summaries: Iterable<ArtifactScopeSummary>): ArtifactScope[] {
  return [...summaries].flatMap(({ scope }) => {
    const conversationId = conversationOfRecords(scope);
    const isNamed = Object.values(scope).every((field) => typeof field === 'string');
    return conversationId !== undefined && isNamed ? ({ ...scope, conversationId } as ArtifactScope) : [];
  });
}

/**
 * Every recorded call of these conversations.
 *
 * @example
 * ```ts
 * import { readLog, savingsOf } from '@af/agent/records';
 * import { fileArtifacts } from '@af/artifacts-file';
 *
 * const { calls } = await readLog(fileArtifacts({ directory: './artifacts' }), [{ conversationId: 'chat-1' }]);
 * console.log(savingsOf(calls).saved);
 * ```
 */
export async function readLog(store: ArtifactStore, scopes: readonly ArtifactScope[]): Promise<CallLog> {
  const calls: ListedCall[] = [];
  const problems: string[] = [];
  for (const scope of scopes) {
    const metas = await listAll(store, await recordsScopeOf(scope));
    const unlabelled: CallPlace[] = [];
    for (const meta of metas.reverse().filter(({ kind }) => kind === CALL_RECORD_KIND)) {
      const summary = summaryInLabel(meta);
      if (summary) calls.push(listed(meta, scope, summary));
      else unlabelled.push({ scope, ref: meta.ref });
    }
    const read = await readRecords(store, unlabelled);
    for (const record of read.calls) calls.push(withoutDetails(record));
    for (const problem of read.problems) problems.push(problem);
  }

  return { calls: calls.sort((a, b) => a.startedAt - b.startedAt || scriptFirst(a, b)), problems };
}

/** The whole records of some calls, such as a page's. One that has gone meanwhile is left out. */
export async function readRecords(
  store: ArtifactStore,
  wanted: readonly CallPlace[],
): Promise<CallLog<CallRecord>> {
  const problems: string[] = [];
  const records = await pLimit(MAX_AT_ONCE).map(wanted, ({ scope, ref }) =>
    readRecord(store, scope, ref).catch((error: unknown) => {
      if (!(error instanceof AgentError || error instanceof UnreadableArtifactFileError)) throw error;
      return void problems.push(error.message);
    }),
  );
  return { calls: records.filter((record) => record !== undefined), problems };
}

/** Deletes artifacts or records, and the records of the calls that made or used them, which may quote them. */
export async function deleteWithRecords(
  store: ArtifactStore,
  scope: ArtifactScope,
  refs: readonly ArtifactRef[],
): Promise<void> {
  const recordsScope = await recordsScopeOf(scope);
  for (const ref of refs) await store.delete(scope, ref);
  const { calls } = await readLog(store, [scope]);
  const quoting = calls.filter(({ made, used }) => [...made, ...used].some((each) => refs.includes(each)));
  for (const ref of [...refs, ...quoting.map((call) => call.ref)]) await store.delete(recordsScope, ref);
}

/** One record whole, or `undefined` if the conversation has none of that ref. */
export async function readRecord(
  store: ArtifactStore,
  scope: ArtifactScope,
  ref: ArtifactRef,
): Promise<CallRecord | undefined> {
  const found = await store.get(await recordsScopeOf(scope), ref);
  return found ? listed(found.meta, scope, parseRecord(ref, found.data)) : undefined;
}

function listed<Stored extends CallSummary>(
  { ref, origin }: ArtifactMeta,
  scope: ArtifactScope,
  stored: Stored,
): Stored & ListedCall {
  return { ref, scope, runId: origin?.runId ?? '', callId: origin?.toolCallId ?? '', ...stored };
}

function withoutDetails({ args, result, artifacts, ...call }: CallRecord): ListedCall {
  return call;
}

/** A script is recorded after its calls, and may have begun in the same millisecond. */
function scriptFirst(a: ListedCall, b: ListedCall): number {
  return Number(a.parentId === b.callId) - Number(b.parentId === a.callId);
}
