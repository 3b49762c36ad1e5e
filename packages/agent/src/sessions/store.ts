import type { ArtifactScope } from '@af/artifacts-core';

/** Keeps one text for each scope. The agent owns what the text says, and its version. */
export interface SessionStore {
  /** Resolves to `null` for a session that is absent. Any other failure throws. */
  read(scope: ArtifactScope): Promise<string | null>;
  /**
   * Replaces the text with what `change` returns, atomically among all writers. If `change` throws, nothing is
   * written and that error is rethrown. A store may call it again after a conflict.
   */
  update(scope: ArtifactScope, change: (current: string | null) => string): Promise<void>;
  /** Deleting what is absent succeeds. */
  delete(scope: ArtifactScope): Promise<void>;
}
