/** Reads the records of calls. */
import { conversationOfRecords, recordsScopeOf, UnreadableArtifactFileError } from '@af/artifacts-core';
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

/** A file store or a bucket lists a whole scope for each page, so one page should hold it all. */
const LIST_LIMIT = 100_000;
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

export interface CallLog {
  /** In the order in which they began. */
  readonly calls: readonly ListedCall[];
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
  const limit = pLimit(MAX_AT_ONCE);
  for (const scope of scopes) {
    const metas = await listAll(store, await recordsScopeOf(scope));
    const unlabelled: ArtifactRef[] = [];
    for (const meta of metas.reverse().filter(({ kind }) => kind === CALL_RECORD_KIND)) {
      const summary = summaryInLabel(meta);
      if (summary) calls.push(listed(meta, scope, summary));
      else unlabelled.push(meta.ref);
    }
    await limit.map(unlabelled, async (ref) => {
      try {
        const record = await readRecord(store, scope, ref);
        if (record) calls.push(withoutDetails(record));
      } catch (error) {
        if (!(error instanceof AgentError || error instanceof UnreadableArtifactFileError)) throw error;
        problems.push(error.message);
      }
    });
  }

  return { calls: calls.sort((a, b) => a.startedAt - b.startedAt || scriptFirst(a, b)), problems };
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

/** A scope's live artifacts, newest first. */
export async function listAll(store: ArtifactStore, scope: ArtifactScope): Promise<ArtifactMeta[]> {
  let metas: ArtifactMeta[] = [];
  let cursor: string | undefined;
  do {
    const page = await store.list(scope, { cursor, limit: LIST_LIMIT });
    metas = metas.concat(page.artifacts);
    cursor = page.cursor;
  } while (cursor);
  return metas;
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
