import type { ArtifactRetention, ManagedArtifactStore } from '@af/artifacts-core';
import { fileArtifacts } from '@af/artifacts-file';
import { UsageError } from './command.js';

export const STORE_OPTION = { store: { type: 'string', default: '.af/artifacts' } } as const;
export const STORE_HELP = `  --store FOLDER     The store (default: ${STORE_OPTION.store.default})`;

// One letter before a colon is a Windows drive.
const SCHEME = /^[a-z][a-z0-9+.-]+:/i;

function openStore(location: string, retention?: ArtifactRetention): ManagedArtifactStore {
  const scheme = SCHEME.exec(location)?.[0];
  if (scheme) {
    throw new UsageError(
      `--store cannot open a "${scheme}" location. Give a folder, starting with ./ if its name has a colon.`,
    );
  }
  return fileArtifacts({ directory: location, retention });
}

/** Opens the store that `--store` names, and closes it after `use`. */
export async function withStore<T>(
  options: { store: string; retention?: ArtifactRetention },
  use: (store: ManagedArtifactStore) => Promise<T>,
): Promise<T> {
  const store = openStore(options.store, options.retention);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
