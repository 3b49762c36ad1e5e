import type { ArtifactRetention, ErasableArtifactStore } from '@af/artifacts-core';
import { fileArtifacts } from '@af/artifacts-file';
import { placeOf } from '../input/place.js';
import { loadOptional } from '../load-optional.js';

async function openStore(location: string, retention?: ArtifactRetention): Promise<ErasableArtifactStore> {
  const place = placeOf(location);
  const use = `--store ${place.kind}:`;
  switch (place.kind) {
    case 'folder':
      return fileArtifacts({ directory: place.path, retention });
    case 'sqlite': {
      const adapter = await loadOptional('@af/artifacts-sqlite', use, () => import('@af/artifacts-sqlite'));
      return adapter.sqliteArtifacts({ file: place.path, retention });
    }
    case 'postgres': {
      const adapter = await loadOptional(
        '@af/artifacts-postgres',
        use,
        () => import('@af/artifacts-postgres'),
      );
      return adapter.postgresArtifacts({ connectionString: place.connectionString, retention });
    }
    case 's3': {
      const adapter = await loadOptional('@af/artifacts-s3', use, () => import('@af/artifacts-s3'));
      return adapter.s3Artifacts({ bucket: place.bucket, prefix: place.prefix, retention });
    }
    case 'gs': {
      const adapter = await loadOptional('@af/artifacts-gcs', use, () => import('@af/artifacts-gcs'));
      return adapter.gcsArtifacts({ bucket: place.bucket, prefix: place.prefix, retention });
    }
  }
}

/** Opens the store that `--store` names, and closes it after `use`. */
export async function withStore<T>(
  options: { store: string; retention?: ArtifactRetention },
  use: (store: ErasableArtifactStore) => Promise<T>,
): Promise<T> {
  const store = await openStore(options.store, options.retention);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
