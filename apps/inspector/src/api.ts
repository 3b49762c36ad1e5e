/** What the server answers its page. */
import type { CallRecord, Explanation, Savings } from '@af/agent/records';
import type { ArtifactRef, ArtifactScope } from '@af/artifacts-core';

export interface SessionSummary {
  /** Stands for the scope in an address or a header. */
  readonly id: string;
  readonly scope: ArtifactScope;
  /** The names of the servers that were called. */
  readonly sources: readonly string[];
  readonly calls: number;
  readonly failed: number;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly saved: number;
}

export interface Overview {
  /** The last to be used first. */
  readonly sessions: readonly SessionSummary[];
  readonly savings: Savings;
  /** A sentence for each record that cannot be read. */
  readonly problems: readonly string[];
}

/** A page of calls beside another. */
export interface Neighbour {
  /** Absent for the latest page. */
  readonly before?: ArtifactRef;
  /** Its call that is nearest to the other page. */
  readonly open: ArtifactRef;
}

export interface SessionPage {
  readonly session: SessionSummary;
  readonly savings: Savings;
  /** Every tool of the session. */
  readonly tools: readonly string[];
  readonly calls: readonly CallRecord[];
  /** How many calls match, and how many of those precede this page. */
  readonly total: number;
  readonly earlier: number;
  readonly earlierPage?: Neighbour;
  readonly laterPage?: Neighbour;
  readonly problems: readonly string[];
}

export interface Origin extends Explanation {
  readonly sessionId: string;
}

/** The log of an unfinished script keeps its secrets, so that another script can repeat a call. */
export function mayHoldSecrets(kind: string): boolean {
  return kind === 'script/log';
}
