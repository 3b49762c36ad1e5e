import { isTextual } from '../content/media-type.js';
import { fetchClaim, reportResolved } from '../dispatch/redeem.js';
import { selectText } from './pointer.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ActiveCall, DispatchRun } from '../dispatch/types.js';

/** Enough for a model that compares a few artifacts page by page. */
const MAX_OPEN = 3;

/** Fetching a payload for each page would make paging quadratic. What a run has open goes when the run does. */
const openByRun = new WeakMap<DispatchRun, Map<string, string | undefined>>();

/** The text to page through or search, or `undefined` for binary. `meta` shows that the artifact is still live. */
export async function openDocument(
  call: ActiveCall,
  meta: ArtifactMeta,
  path: string | undefined,
): Promise<string | undefined> {
  const open = openByRun.get(call.run) ?? new Map<string, string | undefined>();
  openByRun.set(call.run, open);
  const key = JSON.stringify([meta.ref, path]);
  if (open.has(key)) {
    reportResolved(call, meta, 'head');
    return open.get(key);
  }

  const { data } = await fetchClaim(call, { argument: 'ref', ref: meta.ref });
  const whole = payloadText(data, meta.mediaType);
  const text = whole === undefined || path === undefined ? whole : selectText(whole, path);
  open.set(key, text);
  for (const oldest of open.keys()) if (open.size > MAX_OPEN) open.delete(oldest);
  return text;
}

/** A payload as text. Bytes count as text if their media type says so, as those of an attached CSV file do. */
function payloadText(data: unknown, mediaType: string): string | undefined {
  if (typeof data === 'string') return data;
  if (!(data instanceof Uint8Array)) return JSON.stringify(data);
  return isTextual(mediaType) ? new TextDecoder().decode(data) : undefined;
}
