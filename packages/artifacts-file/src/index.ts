import { resolve } from 'node:path';
import {
  InvalidArtifactError,
  type ArtifactRef,
  type ArtifactScope,
  type ArtifactStoreOptions,
  type ErasableArtifactStore,
  type StreamingArtifactStore,
} from '@af/artifacts-core';
import { createArtifactStore, scopeKey } from '@af/artifacts-core/driver';
import { writeCopy } from './copies.js';
import { FileDriver } from './driver.js';
import { ScopeFolder } from './folder.js';

export interface FileArtifactsOptions extends ArtifactStoreOptions {
  /** Made by the first put. A relative path is resolved once, when the store is created. */
  readonly directory: string;
  /** Has each put wait for the disk, so that it survives a power cut as well as a crash. Default: `false`. */
  readonly fsync?: boolean;
  /**
   * Reads tickets synchronously, which lists a large scope sooner, and holds up the whole process while it does. It suits
   * a command that has nothing else to do, and no server. Default: `false`.
   */
  readonly blocking?: boolean;
}

/**
 * A store in a folder, which several processes may share. An artifact is `<tenant>/<principal>/<conversation>/<ref>.json`,
 * with `<ref>.bin` beside it if its payload is binary, streamed or over 8 KiB.
 *
 * @example
 * ```ts
 * import { fileArtifacts } from '@af/artifacts-file';
 *
 * const store = fileArtifacts({ directory: './artifacts', retention: { ttlMs: 86_400_000 } });
 * const scope = { conversationId: 'chat-1' };
 * const { meta } = await store.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'Hello.' });
 * console.log((await store.get(scope, meta.ref))?.data);
 * ```
 */
export function fileArtifacts(options: FileArtifactsOptions): ErasableArtifactStore & StreamingArtifactStore {
  const { directory, fsync = false, blocking = false, ...storeOptions } = { ...options };
  if (typeof directory !== 'string' || directory.trim() === '' || directory.includes('\0')) {
    throw new InvalidArtifactError(
      "directory must be a path, as in fileArtifacts({ directory: './artifacts' }).",
    );
  }
  if (typeof fsync !== 'boolean') throw new InvalidArtifactError('fsync must be true or false.');
  if (typeof blocking !== 'boolean') throw new InvalidArtifactError('blocking must be true or false.');
  return createArtifactStore(new FileDriver(resolve(directory), fsync, blocking), storeOptions);
}

/**
 * Writes a private copy of a payload into the folder of a file store, for a program that takes a path. It resolves to
 * that path, or to `null` if there is no such artifact. The store removes the copy with its artifact.
 *
 * @example
 * ```ts
 * import { copyArtifactFile, fileArtifacts } from '@af/artifacts-file';
 *
 * const [directory, scope] = ['./artifacts', { conversationId: 'chat-1' }];
 * const { meta } = await fileArtifacts({ directory }).put(scope, { kind: 'note', mediaType: 'text/plain', data: 'Hi.' });
 * console.log(await copyArtifactFile(directory, scope, meta.ref, { extension: 'txt' }));
 * ```
 */
export async function copyArtifactFile(
  directory: string,
  scope: ArtifactScope,
  ref: ArtifactRef,
  { extension = 'bin', signal }: { readonly extension?: string; readonly signal?: AbortSignal } = {},
): Promise<string | null> {
  if (!/^\w{1,16}$/.test(extension))
    throw new InvalidArtifactError("extension must be letters and digits, as in 'csv'.");
  const record = await fileArtifacts({ directory }).getStream(scope, ref, { signal });
  if (!record) return null;
  const folder = new ScopeFolder(resolve(directory), await scopeKey(scope));
  return writeCopy(folder, ref, { name: `data.${extension}`, body: record.body, signal });
}
