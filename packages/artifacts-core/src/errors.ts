import type { ArtifactRef } from './port.js';
import { isArtifactRef } from './ref.js';

const MARKER = Symbol.for('af.artifacts.error');

/**
 * The base of every error that a store throws. `instanceof` also recognises one from another loaded copy of core.
 * A message holds no payload, scope value or SDK text; the original failure, if any, is the `cause`.
 */
export abstract class ArtifactError extends Error {
  /** Set on the classes that core defines. A subclass from elsewhere is matched by its prototype. */
  static readonly code: string | undefined = undefined;
  abstract readonly code: string;

  static override [Symbol.hasInstance](value: unknown): boolean {
    if (!Object.hasOwn(this, 'code')) return Function.prototype[Symbol.hasInstance].call(this, value);
    if (typeof value !== 'object' || value === null || !(MARKER in value)) return false;
    return this.code === undefined || ('code' in value && value.code === this.code);
  }

  static {
    Object.defineProperty(this.prototype, MARKER, { value: true });
  }
}

/** The call or option was refused as given. Nothing was stored or removed. */
export class InvalidArtifactError extends ArtifactError {
  static override readonly code = 'ERR_INVALID_ARTIFACT';
  override readonly name = 'InvalidArtifactError';
  readonly code = InvalidArtifactError.code;
}

export class UnknownParentRefError extends ArtifactError {
  static override readonly code = 'ERR_UNKNOWN_PARENT_REF';
  override readonly name = 'UnknownParentRefError';
  readonly code = UnknownParentRefError.code;

  constructor(readonly refs: readonly string[]) {
    const named = refs.map((ref) => (isArtifactRef(ref) ? ref : 'a malformed ref')).join(', ');
    super(
      `put refused: parentRefs names what is not live in this scope (${named}). Store it again or leave it out.`,
    );
  }
}

export class ArtifactIntegrityError extends ArtifactError {
  static override readonly code = 'ERR_ARTIFACT_INTEGRITY';
  override readonly name = 'ArtifactIntegrityError';
  readonly code = ArtifactIntegrityError.code;

  constructor(readonly ref: ArtifactRef) {
    super(`The payload of ${ref} is not what was stored. Delete it and produce it again.`);
  }
}

/** One artifact's file or object is damaged, foreign or from a newer release. The rest of its scope works. */
export class UnreadableArtifactFileError extends ArtifactError {
  static override readonly code = 'ERR_UNREADABLE_ARTIFACT_FILE';
  override readonly name = 'UnreadableArtifactFileError';
  readonly code = UnreadableArtifactFileError.code;

  /** @param problem What is wrong and what to do, as it follows "cannot be read:". */
  constructor(
    readonly ref: ArtifactRef,
    problem: string,
  ) {
    super(`${ref} cannot be read: ${problem}`);
  }
}

/** The whole store is damaged, foreign or from a newer release. */
export class UnreadableArtifactStoreError extends ArtifactError {
  static override readonly code = 'ERR_UNREADABLE_ARTIFACT_STORE';
  override readonly name = 'UnreadableArtifactStoreError';
  readonly code = UnreadableArtifactStoreError.code;
}

const ADVICE = {
  missing: 'its bucket or folder does not exist. Create it, or correct its name or region',
  denied: 'access was denied. Check the credentials and their permissions',
  throttled: 'it is busy or limiting requests. Try again later',
  unreachable: 'the connection failed. Check the endpoint and the network, then try again',
  'no-space': 'it is out of space. Free some, for example with sweep()',
  'no-descriptors': 'the process has no file descriptors left. Close some files or raise the limit',
  closed: 'it has been closed. Open a new store',
  unknown: "the cause is not known. See this error's cause",
};

export type ArtifactBackendFault = keyof typeof ADVICE;

/** The disk, database or service behind the store failed. */
export class ArtifactBackendError extends ArtifactError {
  static override readonly code = 'ERR_ARTIFACT_BACKEND';
  override readonly name = 'ArtifactBackendError';
  readonly code = ArtifactBackendError.code;
  readonly fault: ArtifactBackendFault;

  constructor(failure: { backend: string; op: string; fault: ArtifactBackendFault; cause?: unknown }) {
    super(`${failure.op} failed on the ${failure.backend} store: ${ADVICE[failure.fault]}.`, {
      cause: failure.cause,
    });
    this.fault = failure.fault;
  }
}
