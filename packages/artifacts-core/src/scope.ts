import { InvalidArtifactError } from './errors.js';
import { ARTIFACT_LIMITS } from './limits.js';
import { sha256Hex } from './sha256.js';
import type { ArtifactScope, StoredScopeField } from './port.js';

export const FIELDS = ['tenant', 'principal', 'conversationId'] as const;
export const ABSENT = '_';
const MAX_SEGMENT_CHARS = 128;
// Upper case is escaped because macOS and Windows ignore case; so is the first letter of a name that Windows reserves.
const UNSAFE = /[^a-z0-9-]+|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./gu;

const utf8 = new TextEncoder();

/** Throws `InvalidArtifactError` unless every store would accept this scope. */
export function assertArtifactScope(scope: ArtifactScope): void {
  for (const field of FIELDS) {
    const value: unknown = scope?.[field];
    if (value === undefined && field !== 'conversationId') continue;
    const fix = problemWith(value);
    if (fix) throw new InvalidArtifactError(`scope refused: ${field} ${fix}.`);
  }
  // A misspelt `tenant` would put every tenant in one scope.
  const stray = strayFieldIn(scope);
  if (stray) throw new InvalidArtifactError(`scope refused: ${stray}.`);
}

/** What to say of a field that no scope has, if there is one. */
export function strayFieldIn(scope: object): string | undefined {
  const stray = Object.keys(scope).find((key) => !(FIELDS as readonly string[]).includes(key));
  return stray === undefined ? undefined : `it has a field "${stray}". Use only ${FIELDS.join(', ')}`;
}

/** What is wrong with a field's value, worded to follow the field's name. */
export function problemWith(value: unknown): string | undefined {
  const max = ARTIFACT_LIMITS.maxScopeFieldChars;
  if (typeof value !== 'string' || value === '') return 'must be a non-empty string';
  if (value.length > max) return `is over ${max} characters. Use a shorter id`;
  if (!value.isWellFormed()) return 'holds half of a surrogate pair. Use well-formed Unicode';
  return undefined;
}

/**
 * `tenant/principal/conversation`, each segment safe in any file system, URL or key, and distinct for distinct
 * scopes. Every stored format depends on this spelling.
 */
export async function scopeKey(scope: ArtifactScope): Promise<string> {
  assertArtifactScope(scope);
  return keyOf(FIELDS.map((field) => scope[field]));
}

/** Spells the first fields of a scope, which must have been checked. */
export async function keyOf(fields: readonly (StoredScopeField | undefined)[]): Promise<string> {
  const segments = fields.map((field) =>
    typeof field === 'object' ? `_${field.hash}` : (field?.replace(UNSAFE, percentEncode) ?? ABSENT),
  );
  for (const [index, segment] of segments.entries()) {
    if (segment.length > MAX_SEGMENT_CHARS) segments[index] = `_${await sha256Hex(utf8.encode(segment))}`;
  }
  return segments.join('/');
}

function percentEncode(text: string): string {
  let encoded = '';
  for (const byte of utf8.encode(text)) encoded += `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return encoded;
}

/** Whether this could be a scope's key. A driver uses it to leave foreign folders and objects alone. */
export function isScopeKey(path: string): boolean {
  const segments = path.split('/');
  return (
    segments.length === FIELDS.length &&
    segments.every((segment) => /^(?:_|_[0-9a-f]{64}|(?:[a-z0-9-]|%[0-9A-F]{2})+)$/.test(segment))
  );
}
