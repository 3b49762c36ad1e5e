import type { ArtifactRetention, ErasableArtifactStore } from '@af/artifacts-core';
import { fileArtifacts } from '@af/artifacts-file';
import { placeOf } from '../input/place.js';
import { loadOptional } from '../process/load-optional.js';
import { keepOutOfGit } from './git-ignore.js';

type OpenStore = (retention?: ArtifactRetention) => ErasableArtifactStore;

/** Loads the adapter that `--store` needs, or says how to install it. Nothing is opened until the result is called. */
export async function loadAdapter(location: string, { blocking = false } = {}): Promise<OpenStore> {
  const place = placeOf(location);
  const use = `--store ${place.kind}:`;
  switch (place.kind) {
    case 'folder':
      return (retention) => fileArtifacts({ directory: place.path, retention, blocking });
    case 'sqlite': {
      const adapter = await loadOptional('@af/artifacts-sqlite', use, () => import('@af/artifacts-sqlite'));
      return (retention) => adapter.sqliteArtifacts({ file: place.path, retention });
    }
    case 'postgres': {
      const adapter = await loadOptional(
        '@af/artifacts-postgres',
        use,
        () => import('@af/artifacts-postgres'),
      );
      return (retention) =>
        adapter.postgresArtifacts({ connectionString: place.connectionString, retention });
    }
    case 's3': {
      const adapter = await loadOptional('@af/artifacts-s3', use, () => import('@af/artifacts-s3'));
      return (retention) => adapter.s3Artifacts({ bucket: place.bucket, prefix: place.prefix, retention });
    }
    case 'gs': {
      const adapter = await loadOptional('@af/artifacts-gcs', use, () => import('@af/artifacts-gcs'));
      return (retention) => adapter.gcsArtifacts({ bucket: place.bucket, prefix: place.prefix, retention });
    }
  }
}

/**
 * Opens the store that `--store` names, and closes it after `use`. A command that puts artifacts says `writes`, and one
 * that only waits for a long listing says `blocking`.
 */
export async function withStore<T>(
  options: { store: string; retention?: ArtifactRetention; writes?: boolean; blocking?: boolean },
  use: (store: ErasableArtifactStore) => Promise<T>,
): Promise<T> {
  const open = await loadAdapter(options.store, { blocking: options.blocking });
  const place = placeOf(options.store);
  // Opening a SQLite store makes its folder.
  if ('path' in place) keepOutOfGit(place.path, { create: options.writes || place.kind === 'sqlite' });
  const store = open(options.retention);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
