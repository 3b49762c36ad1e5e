import type { ArtifactScope, ArtifactScopePrefix, ArtifactTotals } from '@af/artifacts-core';

/** The shape of `SessionStore` in `@af/agent`, which this package does not need. */
export interface ContractSessionStore {
  read: ((scope: ArtifactScope) => Promise<string | null>) & {
    readonly since?: (
      scope: ArtifactScope,
      cursor?: string,
    ) => Promise<{
      readonly cursor?: string;
      readonly appended?: readonly string[];
      readonly text?: string | null;
    }>;
  };
  update(scope: ArtifactScope, change: (current: string | null) => string): Promise<void>;
  append?(scope: ArtifactScope, entries: readonly string[]): Promise<void>;
  delete(scope: ArtifactScope): Promise<void>;
  erase?(prefix: ArtifactScopePrefix): Promise<ArtifactTotals>;
}

export interface SessionHarness<Store extends ContractSessionStore = ContractSessionStore> {
  /** An empty store. Each case makes one. */
  create(): Store | Promise<Store>;
  /** Another store on the same sessions, as a second process would open. Without it, one store plays both parts. */
  connect?(store: Store): Store | Promise<Store>;
  dispose?(store: Store): void | Promise<void>;
}

export interface SessionCase {
  readonly name: string;
  /** Rejects if the store breaks the law. */
  run(): Promise<{ skipped?: string }>;
}

export interface SessionLaw {
  readonly name: string;
  /** The optional member without which it is skipped. */
  readonly needs?: 'append' | 'erase' | 'read.since';
  /** Both stores are on the same sessions. */
  check(store: ContractSessionStore, other: ContractSessionStore): Promise<void>;
}
