import { InvalidArtifactError, UnknownParentRefError } from '../errors.js';
import { ARTIFACT_LIMITS } from '../limits.js';
import { isArtifactRef, mintArtifactRef } from '../ref.js';
import { encodeTicket, type Ticket } from './ticket.js';
import { exceededBudget, type Retention } from './retention.js';
import type { ArtifactMeta, ArtifactOrigin, ArtifactStreamPutInput } from '../port.js';

/** The last moment that every backend can write as a date: the end of the year 9999. */
const LAST_TIME = 253_402_300_799_999;

export function refusePut(problem: string): never {
  throw new InvalidArtifactError(`put refused: ${problem}.`);
}

export function refuseForLackOfRoom(): never {
  return refusePut(
    'it is expendable, and the budget is filled by artifacts that are not. Raise the budget, or leave out expendable',
  );
}

/** Checks what the caller gave, and copies it into a new artifact's meta. */
export function mintMeta(input: ArtifactStreamPutInput, retention: Retention, now: number): ArtifactMeta {
  const { kind, mediaType, bytes, label, origin, parentRefs, expendable = false } = input;
  if (typeof kind !== 'string' || kind.trim() === '')
    refusePut('kind must be a name, such as "dataset/rows"');
  if (typeof mediaType !== 'string' || !/^[!-~][ -~]*$/.test(mediaType)) {
    refusePut('mediaType must be printable ASCII, such as "application/json"');
  }
  if (!Number.isSafeInteger(bytes) || bytes < 0) refusePut("bytes must be the body's exact length");
  if (typeof expendable !== 'boolean') refusePut('expendable must be true or false, or left out');
  if (exceededBudget({ count: 1, bytes }, retention)) {
    const budget = `the scope's budget of ${retention.maxBytesPerScope}`;
    refusePut(
      `${bytes} bytes are more than ${budget}. Store less, or raise maxBytesPerScope (in memory, maxTotalBytes too)`,
    );
  }
  const expiresAt = Math.min(now + retention.ttlMs, askedExpiry(input.expiresAt, now));
  return {
    ref: mintArtifactRef(),
    kind,
    mediaType,
    bytes,
    createdAt: now,
    ...(label !== undefined && { label: checkedText('label', label) }),
    ...(expiresAt !== Infinity && { expiresAt: Math.min(expiresAt, LAST_TIME) }),
    ...(origin !== undefined && { origin: copyOrigin(origin) }),
    ...(parentRefs !== undefined && copyParents(parentRefs)),
  };
}

export function checkTicketSize(ticket: Ticket): Ticket {
  const max = ARTIFACT_LIMITS.maxTicketBytes;
  const { length } = JSON.stringify(ticket);
  // An escape has six characters, so only a ticket between these bounds needs to be escaped.
  if (length * 6 <= max || (length <= max && encodeTicket(ticket).length <= max)) return ticket;
  return refusePut(
    `its meta takes over ${max} bytes, at 6 for a character outside ASCII. Shorten label, kind, origin or parentRefs`,
  );
}

function askedExpiry(expiresAt: number | undefined, now: number): number {
  if (expiresAt === undefined) return Infinity;
  if (!Number.isFinite(expiresAt)) refusePut('expiresAt must be a number of epoch milliseconds');
  if (expiresAt <= now) refusePut('expiresAt is already past. Give a future time, in epoch milliseconds');
  return expiresAt;
}

function checkedText(field: string, value: unknown): string {
  return typeof value === 'string' ? value : refusePut(`${field} must be a string`);
}

function copyOrigin(origin: ArtifactOrigin): ArtifactOrigin {
  if (typeof origin !== 'object' || origin === null) refusePut('origin must be { runId?, toolCallId? }');
  const { runId, toolCallId } = origin;
  return {
    ...(runId !== undefined && { runId: checkedText('origin.runId', runId) }),
    ...(toolCallId !== undefined && { toolCallId: checkedText('origin.toolCallId', toolCallId) }),
  };
}

function copyParents(given: unknown): Pick<ArtifactMeta, 'parentRefs'> {
  if (!Array.isArray(given)) refusePut('parentRefs must be an array of refs');
  const parentRefs = Array.from(given, (ref) => checkedText('each of parentRefs', ref));
  const malformed = parentRefs.find((ref) => !isArtifactRef(ref));
  if (malformed !== undefined) throw new UnknownParentRefError([malformed]);
  return parentRefs.length > 0 ? { parentRefs } : {};
}
