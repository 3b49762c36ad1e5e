import type { ArtifactRef } from './port.js';

export const ARTIFACT_REF_PREFIX = 'art_';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const RANDOM_LENGTH = 22;
const REF = new RegExp(`^${ARTIFACT_REF_PREFIX}[A-Za-z0-9]{${RANDOM_LENGTH}}$`);

/** Asking for randomness costs the same for one ref as for this many. */
const pool = new Uint32Array(64 * RANDOM_LENGTH);
let unused = 0;

export function mintArtifactRef(): ArtifactRef {
  if (unused === 0) unused = crypto.getRandomValues(pool).length;
  const characters = [ARTIFACT_REF_PREFIX];
  // 32 bits a character leave the remainder's bias under one part in 69 million.
  while (characters.length <= RANDOM_LENGTH)
    characters.push(ALPHABET.charAt(pool[--unused]! % ALPHABET.length));
  return characters.join('');
}

/** Whether this is spelled like a ref. Only a store can tell whether it redeems. */
export function isArtifactRef(value: unknown): value is `art_${string}` {
  return typeof value === 'string' && REF.test(value);
}
