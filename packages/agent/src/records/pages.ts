/** Parts a log into runs and pages. */
import type { ArtifactRef, ArtifactScope } from '@af/artifacts-core';
import type { ListedCall } from './log.js';

/** A turn of an agent, or the life of a proxy. */
export interface RecordedRun {
  readonly runId: string;
  readonly scope: ArtifactScope;
  readonly source?: string;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly calls: number;
  readonly failed: number;
}

/** The runs of a log, the last to begin first. */
export function runsOf(calls: readonly ListedCall[]): RecordedRun[] {
  const runs = new Map<string, RecordedRun>();
  for (const { runId, scope, source, startedAt, durationMs, outcome } of calls) {
    const run = runs.get(runId) ?? { runId, scope, source, startedAt, endedAt: 0, calls: 0, failed: 0 };
    runs.set(runId, {
      ...run,
      endedAt: Math.max(run.endedAt, startedAt + durationMs),
      calls: run.calls + 1,
      failed: run.failed + Number(outcome !== 'succeeded'),
    });
  }
  return [...runs.values()].reverse();
}

export interface LogQuery {
  readonly limit: number;
  /** A page's `before`, for the page that precedes it. */
  readonly before?: ArtifactRef;
  /** A run's id, or its start. */
  readonly runId?: string;
  readonly tool?: string;
}

export interface LogPage {
  /** In the order in which they began. */
  readonly calls: readonly ListedCall[];
  /** How many calls that match precede this page. */
  readonly earlier: number;
  /** Present if any do. */
  readonly before?: ArtifactRef;
}

/** The latest calls that match. Calls that are recorded meanwhile do not shift an earlier page. */
export function pageOf(calls: readonly ListedCall[], { limit, before, runId, tool }: LogQuery): LogPage {
  const end = before === undefined ? calls.length : calls.findIndex(({ ref }) => ref === before);
  if (end < 0)
    throw new Error(`${before} is no record in this log. It may have expired; start at the latest.`);
  const matching = calls
    .slice(0, end)
    .filter((call) => call.runId.startsWith(runId ?? '') && call.tool === (tool ?? call.tool));
  const earlier = Math.max(0, matching.length - limit);
  return { calls: matching.slice(earlier), earlier, ...(earlier > 0 && { before: matching[earlier]?.ref }) };
}
