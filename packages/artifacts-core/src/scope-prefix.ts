import { InvalidArtifactError } from './errors.js';
import { ABSENT, FIELDS, keyOf, problemWith, strayFieldIn } from './scope.js';
import type { ArtifactScopePrefix, StoredArtifactScope, StoredScopeField } from './port.js';

const HASH = /^[0-9a-f]{64}$/;

/** The scope keys that begin with some whole segments, in the form that each kind of backend needs. */
export interface ScopeKeyPrefix {
  /** The segments, with no slash at the end. Three segments select one scope. An empty path selects all. */
  readonly path: string;
  /** For an index in byte order, the keys are exactly those with `from <= key AND key < below`. */
  readonly from: string;
  readonly below: string;
  covers(key: string): boolean;
}

function between(path: string, from: string, below: string): ScopeKeyPrefix {
  return { path, from, below, covers: (key) => from <= key && key < below };
}

// Every character of a key sorts after "!" and before "~", and "0" comes straight after "/".
export const EVERY_SCOPE = between('', '', '~');

/** Checks what `erase` was given, and resolves to the scope keys under it. Rejects with `InvalidArtifactError`. */
export async function scopeKeyPrefix(prefix: ArtifactScopePrefix): Promise<ScopeKeyPrefix> {
  const given = Object(prefix) as ArtifactScopePrefix;
  const depth = FIELDS.findLastIndex((field) => field in given) + 1;
  const stray = typeof prefix === 'object' && strayFieldIn(given);
  if (stray) refuse(stray);
  if (depth === 0) refuse(`it has no field. Give at least one of ${FIELDS.join(', ')}`);

  const fields = FIELDS.slice(0, depth).map((field) =>
    field in given ? checked(field, given[field]) : undefined,
  );
  const path = await keyOf(fields);
  return depth === FIELDS.length ? between(path, path, `${path}!`) : between(path, `${path}/`, `${path}0`);
}

function checked(field: string, value: StoredScopeField | undefined): StoredScopeField {
  // Read as left out, a missing user id would erase the whole tenant.
  if (value === undefined) refuse(`${field} is undefined. Give it a value, or leave the field out`);
  if (typeof value === 'object' && typeof value?.hash === 'string' && HASH.test(value.hash)) return value;
  const fix =
    typeof value === 'object' ? 'must be a name, or a hash as scopes() gave it' : problemWith(value);
  return fix ? refuse(`${field} ${fix}`) : value;
}

function refuse(problem: string): never {
  throw new InvalidArtifactError(`scope prefix refused: ${problem}.`);
}

/** The scope that has this key, or `undefined` if no scope is spelled so. */
export async function scopeOfKey(key: string): Promise<StoredArtifactScope | undefined> {
  try {
    const fields = key.split('/').map(fieldOf);
    const entries = FIELDS.map((name, index) => [name, fields[index]]).filter(([, field]) => field);
    const isCanonical = fields[2] !== undefined && (await keyOf(fields)) === key;
    return isCanonical ? (Object.fromEntries(entries) as StoredArtifactScope) : undefined;
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

function fieldOf(segment: string): StoredScopeField | undefined {
  if (segment === ABSENT) return undefined;
  return segment.startsWith('_') ? { hash: segment.slice(1) } : decodeURIComponent(segment);
}
