/** Where an artifact or an answer came from. */
import { listAll, UnreadableArtifactFileError } from '@af/artifacts-core';
import { readRecord, type CallRecord, type ListedCall } from './log.js';
import { maskedScriptLog, SCRIPT_LOG_KIND, type ScriptLogEntry } from './script-log.js';
import type { ArtifactMeta, ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { NamedArtifact } from './format.js';

export interface ExplainedArtifact extends Partial<NamedArtifact> {
  readonly ref: ArtifactRef;
  /**
   * The store is asked for each. `removed`: it went before its time, as by a budget or a delete. `missing`: nothing says
   * why it is not there, or that it ever was.
   */
  readonly state: 'live' | 'expired' | 'removed' | 'missing' | 'unreadable';
  /** Present if it is live. */
  readonly meta?: ArtifactMeta;
  /** The ref of the record of the call that made it. Absent for an attached file, and once that record has gone. */
  readonly madeBy?: ArtifactRef;
  /** What that call used, and the artifact's own parents. */
  readonly from: readonly ArtifactRef[];
}

export interface ExplainedCall extends CallRecord {
  /** For a script that called tools. `calls` is absent if its log has gone. */
  readonly log?: { readonly ref: ArtifactRef; readonly calls?: readonly ScriptLogEntry[] };
}

/** A graph, in which each call and each artifact stands once. Both lists begin nearest to `ref`, and go back to the sources. */
export interface Explanation {
  /** An artifact's, or a record's. */
  readonly ref: ArtifactRef;
  readonly scope: ArtifactScope;
  readonly calls: readonly ExplainedCall[];
  readonly artifacts: readonly ExplainedArtifact[];
}

/**
 * Follows an artifact, or a call by its record's ref, back to the sources. `undefined` if neither the conversation nor
 * its records know the ref.
 *
 * @param log The conversation's calls, from `readLog`.
 */
export async function explain(
  store: ArtifactStore,
  scope: ArtifactScope,
  ref: ArtifactRef,
  log: readonly ListedCall[],
): Promise<Explanation | undefined> {
  const makers = new Map(log.flatMap((call) => call.made.map((made) => [made, call] as const)));
  const calls = new Map<ArtifactRef, ExplainedCall>();
  const named = new Map<ArtifactRef, NamedArtifact>();
  const artifacts: ExplainedArtifact[] = [];
  /** It grows while it is walked. */
  const wanted = new Set<ArtifactRef>();

  async function addCall(recordRef: ArtifactRef): Promise<CallRecord | undefined> {
    if (calls.has(recordRef)) return calls.get(recordRef);
    const record = await readRecord(store, scope, recordRef);
    if (!record) return undefined;
    calls.set(recordRef, await withScriptLog(store, record));
    for (const artifact of record.artifacts) named.set(artifact.ref, artifact);
    for (const used of record.used) wanted.add(used);
    return record;
  }

  if (!(await addCall(ref))) wanted.add(ref);
  for (const each of wanted) {
    const meta = await headOf(store, scope, each);
    const live = meta === 'unreadable' ? null : meta;
    const maker = makers.get(each) ?? (live ? makerByOrigin(live, log) : undefined);
    const call = maker && (await addCall(maker.ref));
    // An artifact that has gone may still be named by a call that used it.
    const user = !live && !named.has(each) && log.findLast(({ used }) => used.includes(each));
    const described = user ? (await readRecord(store, scope, user.ref))?.artifacts : undefined;
    const known = live ?? named.get(each) ?? described?.find((artifact) => artifact.ref === each);
    if (each === ref && !meta && !call && !user) return undefined;
    const from = [...new Set([...(call?.used ?? []), ...(live?.parentRefs ?? [])])];
    for (const source of from) wanted.add(source);
    artifacts.push({
      ref: each,
      state: meta === 'unreadable' ? meta : live ? 'live' : whyGone(known),
      ...(known && { kind: known.kind, label: known.label, expiresAt: known.expiresAt }),
      ...(live && { meta: live }),
      ...(call && { madeBy: call.ref }),
      from,
    });
  }
  return { ref, scope, calls: [...calls.values()], artifacts };
}

/** Any other failure of the store rejects, so that nothing live is taken for gone. */
function headOf(
  store: ArtifactStore,
  scope: ArtifactScope,
  ref: ArtifactRef,
): Promise<ArtifactMeta | 'unreadable' | null> {
  return store.head(scope, ref).catch((error: unknown) => {
    if (error instanceof UnreadableArtifactFileError) return 'unreadable' as const;
    throw error;
  });
}

function whyGone(known: NamedArtifact | undefined): ExplainedArtifact['state'] {
  if (!known) return 'missing';
  return (known.expiresAt ?? Infinity) <= Date.now() ? 'expired' : 'removed';
}

/** For what a call stored and its record does not name, as when the tool then failed. */
function makerByOrigin(meta: ArtifactMeta, log: readonly ListedCall[]): ListedCall | undefined {
  const [only, another] = log.filter((call) => isOriginOf(meta, call));
  return another ? undefined : only;
}

function isOriginOf({ origin }: ArtifactMeta, { runId, callId }: ListedCall): boolean {
  return origin?.runId === runId && origin.toolCallId === callId;
}

async function withScriptLog(store: ArtifactStore, record: CallRecord): Promise<ExplainedCall> {
  if (record.builtIn !== 'script') return record;
  // A script that was stopped stores its log after its record.
  const candidates =
    record.outcome === 'stopped'
      ? (await listAll(store, record.scope)).filter((meta) => isOriginOf(meta, record))
      : record.artifacts.filter(({ ref }) => record.made.includes(ref));
  const ref = candidates.find(({ kind }) => kind === SCRIPT_LOG_KIND)?.ref;
  if (!ref) return record;
  const stored = await store.get(record.scope, ref);
  return { ...record, log: { ref, calls: stored ? maskedScriptLog(stored.data) : undefined } };
}
