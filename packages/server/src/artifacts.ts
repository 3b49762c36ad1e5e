import { payloadBytes } from '@af/agent/claim-check';
import {
  canGetArtifactStream,
  type ArtifactMeta,
  type ArtifactScope,
  type ArtifactStore,
} from '@af/artifacts-core';
import { encodeBase64 } from 'hono/utils/encode';
import { downloadHeaders } from './download-headers.js';
import { Refusal } from './errors.js';
import type { ArtifactReply } from '@af/agent/wire';

/** A multiple of three, so that the parts' base64 joins without padding. */
const BASE64_PART_BYTES = 3 * 1024;

/** A ref, and whatever the request has to redeem it with. */
export interface Claim {
  readonly store?: ArtifactStore;
  readonly scope?: ArtifactScope;
  readonly ref: string;
  readonly signal: AbortSignal;
}

/** With `maxBytes` it has the data too. */
export async function artifactReply(claim: Claim, maxBytes?: number): Promise<ArtifactReply> {
  const { ref } = claim;
  const meta = await head(claim);
  if (maxBytes === undefined) return { artifact: { ref, meta } };
  if (meta.bytes > maxBytes) {
    throw new Refusal('ERR_TOO_LARGE', `The artifact is over ${maxBytes} bytes. Use GET /artifacts/:ref.`);
  }
  const { data } = await redeem(claim, (store, ...call) => store.get(...call));
  if (!(data instanceof Uint8Array)) return { artifact: { ref, meta, data } };
  return { artifact: { ref, meta, data: base64Of(data), encoding: 'base64' } };
}

export async function download(claim: Claim, headersOnly: boolean): Promise<Response> {
  if (headersOnly) return new Response(null, { headers: downloadHeaders(await head(claim)) });
  const { meta, body } = await redeem<{ meta: ArtifactMeta; body: BodyInit }>(
    claim,
    async (store, ...call) => {
      if (canGetArtifactStream(store)) return store.getStream(...call);
      const record = await store.get(...call);
      return record && { meta: record.meta, body: payloadBytes(record) as BodyInit };
    },
  );
  return new Response(body, { headers: downloadHeaders(meta) });
}

/** In parts, since the encoder grows a string byte by byte, which for a whole file takes seconds and a gigabyte. */
function base64Of(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += BASE64_PART_BYTES)
    parts.push(encodeBase64(new Uint8Array(bytes.subarray(at, at + BASE64_PART_BYTES)).buffer));
  return parts.join('');
}

function head(claim: Claim): Promise<ArtifactMeta> {
  return redeem(claim, (store, ...call) => store.head(...call));
}

/** Every way of not having an artifact gets one answer, so that none tells that it exists. */
async function redeem<Found>(
  { store, scope, ref, signal }: Claim,
  verb: (store: ArtifactStore, ...call: Parameters<ArtifactStore['head']>) => Promise<Found | null>,
): Promise<Found> {
  const found = store && scope && (await verb(store, scope, ref, { signal }));
  if (found) return found;
  throw new Refusal('ERR_ARTIFACT_NOT_FOUND', 'This session has no such artifact. It may have expired.');
}
