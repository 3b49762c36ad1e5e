import type { ArtifactRef } from './port.js';

export const ARTIFACT_REF_PREFIX = 'art_';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const RANDOM_LENGTH = 22;
const REF = new RegExp(`^${ARTIFACT_REF_PREFIX}[A-Za-z0-9]{${RANDOM_LENGTH}}$`);

export function mintArtifactRef(): ArtifactRef {
  const characters = [ARTIFACT_REF_PREFIX];
  // 32 bits a character leave the remainder's bias under one part in 69 million.
  for (const random of crypto.getRandomValues(new Uint32Array(RANDOM_LENGTH))) {
    characters.push(ALPHABET.charAt(random % ALPHABET.length));
  }
  return characters.join('');
}

/** Whether this is spelled like a ref. Only a store can tell whether it redeems. */
export function isArtifactRef(value: unknown): value is `art_${string}` {
  return typeof value === 'string' && REF.test(value);
}
