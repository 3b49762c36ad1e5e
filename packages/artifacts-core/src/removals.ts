import type { ArtifactRef, ArtifactScope, ArtifactStore } from './port.js';

/** Two copies of core may be loaded, so a store offers this under a registered symbol. */
const WATCH = Symbol.for('af.store.watchRemovals');

/** Hears of what is removed on purpose through one store object. Neither method may throw. */
export interface RemovalWatcher {
  onDelete(scope: ArtifactScope, ref: ArtifactRef): void;
  /** The erase waits for it. */
  onErase(covers: (scope: ArtifactScope) => Promise<boolean>): Promise<void>;
}

/**
 * For a cache of what was made from payloads, which should not outlast a `delete` or an `erase`. The store holds the
 * watcher weakly. It hears nothing of other processes, or of a store that `createArtifactStore` did not make.
 */
export function watchRemovals(store: ArtifactStore, watcher: RemovalWatcher): void {
  (store as { [WATCH]?: (watcher: RemovalWatcher) => void })[WATCH]?.(watcher);
}

/** The watchers of one store. */
export class RemovalWatchers implements RemovalWatcher {
  readonly #watchers = new Set<WeakRef<RemovalWatcher>>();
  readonly #collected = new FinalizationRegistry<WeakRef<RemovalWatcher>>((gone) =>
    this.#watchers.delete(gone),
  );

  /** Spread this into the store. */
  readonly offer: object = {
    [WATCH]: (watcher: RemovalWatcher): void => {
      const held = new WeakRef(watcher);
      this.#watchers.add(held);
      this.#collected.register(watcher, held);
    },
  };

  onDelete(scope: ArtifactScope, ref: ArtifactRef): void {
    for (const watcher of this.#watchers) watcher.deref()?.onDelete(scope, ref);
  }

  async onErase(covers: (scope: ArtifactScope) => Promise<boolean>): Promise<void> {
    for (const watcher of this.#watchers) await watcher.deref()?.onErase(covers);
  }
}
