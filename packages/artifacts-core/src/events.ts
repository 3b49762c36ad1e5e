import {
  ArtifactError,
  ArtifactIntegrityError,
  InvalidArtifactError,
  UnknownParentRefError,
} from './errors.js';
import type { ArtifactMeta, ArtifactRef, SweptArtifact } from './port.js';

export type ArtifactOp = 'put' | 'head' | 'get' | 'delete' | 'list' | 'dispatch';

export type ArtifactRefusalReason =
  | 'no-store'
  | 'missing-or-expired'
  | 'unknown-parent'
  | 'digest-mismatch'
  | 'invalid-input'
  | 'kind-mismatch'
  | 'store-error';

export interface ArtifactRefusal {
  readonly op: ArtifactOp;
  readonly reason: ArtifactRefusalReason;
  /** Only ever a well-formed ref. */
  readonly ref?: ArtifactRef;
  readonly detail?: string;
}

export interface ArtifactResolution extends Pick<ArtifactMeta, 'ref' | 'kind' | 'bytes'> {
  readonly via: 'head' | 'get';
}

/** Something that happened to an artifact. It holds metadata only, never a payload. */
export type ArtifactEventFact =
  | ({ readonly type: 'minted' } & ArtifactMeta)
  | ({ readonly type: 'resolved' } & ArtifactResolution)
  | ({ readonly type: 'expired' } & SweptArtifact)
  | ({ readonly type: 'refused' } & ArtifactRefusal);

/** A sink that throws or rejects never breaks the call that it observes. */
export type ArtifactEventSink = (fact: ArtifactEventFact) => unknown;

/** What a store's error means. Only core's own messages are known to hold no payload, so only they are passed on. */
export function refusalFor(error: unknown): Pick<ArtifactRefusal, 'reason' | 'detail'> {
  if (!(error instanceof ArtifactError)) return { reason: 'store-error' };
  return { reason: reasonFor(error), detail: error.message };
}

function reasonFor(error: ArtifactError): ArtifactRefusalReason {
  if (error instanceof InvalidArtifactError) return 'invalid-input';
  if (error instanceof UnknownParentRefError) return 'unknown-parent';
  if (error instanceof ArtifactIntegrityError) return 'digest-mismatch';
  return 'store-error';
}
