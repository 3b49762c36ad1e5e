import type { FetchLike } from '@modelcontextprotocol/client';

const TIMEOUT_MS = 30_000;

/** For the requests of OAuth, on which the SDK sets no time limit. */
export const timedFetch: FetchLike = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
