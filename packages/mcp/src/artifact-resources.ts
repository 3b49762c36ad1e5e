import { payloadText } from '@af/agent/claim-check';
import { ARTIFACT_REF_PREFIX } from '@af/artifacts-core';
import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { bytesOnWire, MAX_MESSAGE_BYTES } from './wire.js';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { ReadResourceResult } from '@modelcontextprotocol/server';

export const ARTIFACT_SCHEME = 'artifact://';

export function isArtifactUri(uri: string): boolean {
  return uri.startsWith(ARTIFACT_SCHEME + ARTIFACT_REF_PREFIX);
}

export async function readArtifactResource(
  store: ArtifactStore,
  scope: ArtifactScope,
  uri: string,
): Promise<ReadResourceResult> {
  const ref = uri.replace(ARTIFACT_SCHEME, '');
  checkFits(uri, (await store.head(scope, ref))?.bytes ?? 0);
  const record = await store.get(scope, ref);
  if (!record) throw new ResourceNotFoundError(uri);
  const { meta, data } = record;
  const body =
    data instanceof Uint8Array
      ? { blob: Buffer.from(data).toString('base64') }
      : { text: payloadText(data, meta.mediaType)! };
  return fitting(uri, { contents: [{ uri, mimeType: meta.mediaType, ...body }] });
}

/** The resource, unless sending it would close the client's connection. */
export function fitting(uri: string, resource: ReadResourceResult): ReadResourceResult {
  checkFits(uri, bytesOnWire(resource));
  return resource;
}

function checkFits(uri: string, bytes: number): void {
  if (bytes <= MAX_MESSAGE_BYTES) return;
  const message = `${uri} is over the 10 MiB that a client takes in one message. Read it in parts, with a tool.`;
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}
