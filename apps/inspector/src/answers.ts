import {
  explain,
  pageOf,
  readRecords,
  savingsOf,
  type ExplainedArtifact,
  type Explanation,
} from '@af/agent/records';
import { HTTPException } from 'hono/http-exception';
import type { Origin, Overview, SessionPage, SessionSummary } from './api.js';
import type { ArtifactRef, ArtifactStore } from '@af/artifacts-core';
import type { Session } from './sessions.js';

const CALLS_PER_PAGE = 50;

export function overviewOf(sessions: readonly Session[]): Overview {
  return {
    sessions: sessions
      .filter(({ calls }) => calls.length > 0)
      .map(summaryOf)
      .sort((a, b) => b.endedAt - a.endedAt),
    savings: savingsOf(sessions.flatMap(({ calls }) => calls)),
    problems: sessions.flatMap(({ problems }) => problems),
  };
}

function summaryOf({ id, scope, calls }: Session): SessionSummary {
  return {
    id,
    scope,
    sources: [...new Set(calls.flatMap(({ source }) => source ?? []))],
    calls: calls.length,
    failed: calls.filter(({ outcome }) => outcome === 'failed').length,
    startedAt: calls[0]?.startedAt ?? 0,
    endedAt: calls.at(-1)?.startedAt ?? 0,
    saved: savingsOf(calls).saved,
  };
}

export async function sessionPageOf(
  store: ArtifactStore,
  session: Session,
  { before, tool }: { before?: ArtifactRef; tool?: string },
): Promise<SessionPage> {
  const matching = session.calls.filter((call) => call.tool === (tool ?? call.tool));
  // The record that an address names may have expired since, and then the latest page is shown.
  const isKnown = matching.some(({ ref }) => ref === before);
  const page = pageOf(matching, { limit: CALLS_PER_PAGE, before: isKnown ? before : undefined });
  const { calls, problems } = await readRecords(store, page.calls);
  const end = page.earlier + page.calls.length;
  const [previous, next] = [matching[page.earlier - 1], matching[end]];
  return {
    session: summaryOf(session),
    savings: savingsOf(session.calls),
    tools: [...new Set(session.calls.map((call) => call.tool))].sort(),
    calls,
    total: matching.length,
    earlier: page.earlier,
    earlierPage: previous && { before: page.before, open: previous.ref },
    laterPage: next && { before: matching[end + CALLS_PER_PAGE]?.ref, open: next.ref },
    problems: [...session.problems, ...problems],
  };
}

/** A call may name a ref of another session, so a session that holds or held it comes before one that only names it. */
export async function originOf(
  store: ArtifactStore,
  sessions: readonly Session[],
  ref: ArtifactRef,
): Promise<Origin> {
  let onlyNamed: Origin | undefined;
  for (const { id, scope, calls } of sessions) {
    const explanation = await explain(store, scope, ref, calls);
    if (!explanation) continue;
    const origin = { ...explanation, artifacts: withMaskedLabels(explanation), sessionId: id };
    if (origin.artifacts.find((artifact) => artifact.ref === ref)?.state !== 'missing') return origin;
    onlyNamed ??= origin;
  }
  if (onlyNamed) return onlyNamed;
  throw new HTTPException(404, { message: `${ref} is in no session with records. It may have expired.` });
}

/** A record has an artifact's label masked, and the store has it as it was written. */
function withMaskedLabels({ calls, artifacts }: Explanation): ExplainedArtifact[] {
  const recorded = new Map(calls.flatMap((call) => call.artifacts).map(({ ref, label }) => [ref, label]));
  return artifacts.map((artifact) => {
    const label = recorded.get(artifact.ref) ?? artifact.label;
    return { ...artifact, label, meta: artifact.meta && { ...artifact.meta, label } };
  });
}
