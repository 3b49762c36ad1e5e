import type { ArtifactScope, ArtifactScopePrefix, ArtifactTotals } from '@af/artifacts-core';

/** What `read.since` found. Without a `cursor`, the next call reads the whole session again. */
export type SessionChanges = { readonly cursor?: string } & (
  { readonly appended: readonly string[] } | { readonly text: string | null }
);

export interface SessionReader {
  /** Resolves to `null` for a session that is absent. Any other failure throws. */
  (scope: ArtifactScope): Promise<string | null>;
  /**
   * If nothing but `append` has changed the session since `cursor` was given out, it resolves to the entries that were
   * added, at a cost that does not grow with the session. Otherwise it resolves to the whole text. Without this member,
   * each turn reads the whole text. It belongs to `read`, so that a wrapper which replaces `read` is never bypassed.
   */
  readonly since?: (scope: ArtifactScope, cursor?: string) => Promise<SessionChanges>;
}

/** Keeps one text for each scope. The agent owns what the text says, and its version. */
export interface SessionStore {
  read: SessionReader;
  /**
   * Replaces the text with what `change` returns, atomically among all writers. If `change` throws, nothing is
   * written and that error is rethrown. A store may call it again after a conflict.
   */
  update(scope: ArtifactScope, change: (current: string | null) => string): Promise<void>;
  /**
   * Adds entries to the session, all or none, after any that were added before, and at a cost that does not grow with the
   * session. `read` and `update` then see `sessionText(text, entries)`; what `update` writes replaces both. Without this
   * member, each step of a turn rewrites the whole text.
   */
  append?(scope: ArtifactScope, entries: readonly string[]): Promise<void>;
  /** Deleting what is absent succeeds. */
  delete(scope: ArtifactScope): Promise<void>;
  /**
   * Deletes every session under the prefix, by the rule of an artifact store's `erase`. It resolves to their number, and to
   * the UTF-8 size of their texts and entries. If it rejects, call it again.
   */
  erase?(prefix: ArtifactScopePrefix): Promise<ArtifactTotals>;
}

/** Every shipped session store is one. */
export interface ErasableSessionStore extends SessionStore {
  erase(prefix: ArtifactScopePrefix): Promise<ArtifactTotals>;
}
