import type { ArtifactBackendFault } from '@af/artifacts-core';

/** An answer of the service other than success. */
export class GcsStatusError extends Error {
  override readonly name = 'GcsStatusError';

  constructor(
    readonly status: number,
    readonly body: string,
  ) {
    super(`Cloud Storage answered ${status}: ${body}`);
  }
}

/** The client could not authorize a request. */
export class GcsCredentialsError extends Error {
  override readonly name = 'GcsCredentialsError';
}

export function hasStatus(error: unknown, status: number): error is GcsStatusError {
  return error instanceof GcsStatusError && error.status === status;
}

export function faultOf(error: unknown): ArtifactBackendFault | undefined {
  if (error instanceof GcsStatusError) return faultOfStatus(error.status);
  if (error instanceof GcsCredentialsError) return faultOf(error.cause) ?? 'denied';
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? String(error.code) : '';
  if (/^E[MN]FILE$/.test(code)) return 'no-descriptors';
  if (/^(ECONN|E(HOST|NET)UNREACH|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|UND_ERR_)/.test(code))
    return 'unreachable';
  return faultOf(error.cause);
}

export function isTransient(error: unknown): boolean {
  const fault = faultOf(error);
  return fault === 'throttled' || fault === 'unreachable';
}

function faultOfStatus(status: number): ArtifactBackendFault | undefined {
  if (status === 401 || status === 403) return 'denied';
  // A missing object has become `null` by now.
  if (status === 404) return 'missing';
  return [408, 429, 500, 502, 503, 504].includes(status) ? 'throttled' : undefined;
}
