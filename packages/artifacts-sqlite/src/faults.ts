import { systemFaultOf } from '@af/artifacts-core/driver';
import type { ArtifactBackendFault } from '@af/artifacts-core';

const FAULTS: Record<string, ArtifactBackendFault> = {
  SQLITE_BUSY: 'throttled',
  SQLITE_LOCKED: 'throttled',
  SQLITE_PROTOCOL: 'throttled',
  SQLITE_PERM: 'denied',
  SQLITE_READONLY: 'denied',
  SQLITE_FULL: 'no-space',
  // SQLite says FULL for ENOSPC alone. A quota or a file size limit is a failed write.
  SQLITE_IOERR_WRITE: 'no-space',
  SQLITE_IOERR_SHMSIZE: 'no-space',
  // A file stands where the folder should be.
  EEXIST: 'missing',
};

function extendedCodeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

/** `SQLITE_BUSY` for `SQLITE_BUSY_RECOVERY` too. */
export function codeOf(error: unknown): string {
  return extendedCodeOf(error).split('_', 2).join('_');
}

export function faultOf(error: unknown): ArtifactBackendFault | undefined {
  return FAULTS[extendedCodeOf(error)] ?? FAULTS[codeOf(error)] ?? systemFaultOf(error);
}
