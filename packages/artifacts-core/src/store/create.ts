import { InvalidArtifactError } from '../errors.js';
import { Access } from './access.js';
import { indexedFamily } from './indexed.js';
import { ListedFamily } from './listed.js';
import { resolveRetention } from './retention.js';
import { canErase, scopeVerbs } from './scope-verbs.js';
import { streamVerbs } from './stream-verbs.js';
import { transactionalFamily } from './transactional.js';
import { verbs } from './verbs.js';
import type { ArtifactStoreOptions, ErasableArtifactStore, ManagedArtifactStore } from '../port.js';
import type { StreamingArtifactStore } from '../streaming.js';
import type { ArtifactDriver, ErasingDriver, ListedDriver, StreamingDriver } from './driver.js';

/**
 * The one implementation of the port: validation, encoding, digests, expiry, parents, retention, cursors and errors.
 * An adapter passes on the options that it did not take for itself, and a misspelt one is refused here.
 *
 * @example
 * ```ts
 * import type { ArtifactStoreOptions } from '@af/artifacts-core';
 * import { createArtifactStore, type ListedDriver } from '@af/artifacts-core/driver';
 *
 * declare function connect(url: string): ListedDriver;
 *
 * export function myArtifacts({ url, ...options }: ArtifactStoreOptions & { url: string }) {
 *   return createArtifactStore(connect(url), options);
 * }
 * ```
 */
export function createArtifactStore(
  driver: StreamingDriver,
  options?: ArtifactStoreOptions,
): ErasableArtifactStore & StreamingArtifactStore;
export function createArtifactStore(
  driver: ListedDriver | (ArtifactDriver & ErasingDriver),
  options?: ArtifactStoreOptions,
): ErasableArtifactStore;
export function createArtifactStore(
  driver: ArtifactDriver,
  options?: ArtifactStoreOptions,
): ManagedArtifactStore;
export function createArtifactStore(
  driver: ArtifactDriver,
  { retention, now = () => Date.now(), ...unknown }: ArtifactStoreOptions = {},
): ManagedArtifactStore {
  const version: number = driver.driverVersion;
  if (version !== 1) {
    throw new InvalidArtifactError(
      `The ${driver.name} adapter has driver version ${version}, and this core runs version 1. Upgrade @af/artifacts-core.`,
    );
  }
  const [stray] = Object.keys(unknown);
  if (stray !== undefined) {
    throw new InvalidArtifactError(
      `The ${driver.name} store has no option "${stray}". Check its spelling; budgets and ttlMs go in "retention".`,
    );
  }
  if (typeof now !== 'function') throw new InvalidArtifactError('now must be a function, such as Date.now.');

  const policy = { retention: resolveRetention(retention), now: () => Math.floor(now()) };
  const access = new Access(driver, policy.now);
  if (driver.family === 'indexed' || driver.family === 'transactional') {
    const family =
      driver.family === 'indexed' ? indexedFamily(driver, policy) : transactionalFamily(driver, policy);
    return {
      ...verbs(driver, family, access, policy),
      ...(canErase(driver) && scopeVerbs(driver, access)),
    };
  }

  const family = new ListedFamily(driver, policy);
  return {
    ...verbs(driver, family, access, policy),
    ...scopeVerbs(family.erasing, access),
    ...(canStream(driver) && streamVerbs(driver, family, access, policy)),
  };
}

function canStream(driver: ListedDriver): driver is StreamingDriver {
  return 'createStream' in driver && 'readStream' in driver;
}
