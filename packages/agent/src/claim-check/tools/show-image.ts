import { describeBinary } from '../../text/binary.js';
import { imageOf } from '../scoped/images.js';
import { fetchClaim, reportResolved } from '../scoped/redeem.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { Claim } from '../scoped/refusal.js';

const MAX_IMAGE_BYTES = 5_000_000;

/** The answer that shows an artifact as an image. `undefined` if it is none that vendors take. */
export async function showImage(
  scoped: ScopedStore,
  claim: Claim,
  meta: ArtifactMeta,
): Promise<CallOutcome | undefined> {
  const { ref, mediaType, bytes } = meta;
  const isCalledImage = /^image\/(?!svg)/i.test(mediaType);
  if (bytes > MAX_IMAGE_BYTES) {
    return isCalledImage
      ? { result: `${describeBinary(mediaType, bytes)} Only an image of up to 5 MB can be shown.` }
      : undefined;
  }
  if (!isCalledImage && mediaType !== 'application/octet-stream') return undefined;
  const cached = scoped.images.get(scoped.scope, meta);
  if (cached) reportResolved(scoped, meta, 'head');
  const image = cached ?? (await imageOf(scoped, meta, async () => (await fetchClaim(scoped, claim)).data));
  return image && { result: `[image: ${ref}]`, images: [image] };
}
