import { isInstance } from '../../base/realms.js';
import { toBase64 } from '../../text/binary.js';
import { binaryMediaType } from '../../text/media-type.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { LLMImage, LLMMessage } from '../../vocabulary/model.js';
import type { ScopedStore } from './context.js';

/** What every vendor takes. */
export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

/** The artifact as an image for a model, if it is one. Vendors refuse a wrong media type, so the bytes decide it. */
export async function imageOf(
  scoped: ScopedStore,
  meta: ArtifactMeta,
  fetchData: () => Promise<unknown>,
): Promise<LLMImage | undefined> {
  const cached = scoped.images.get(scoped.scope, meta);
  if (cached) return cached;
  const bytes = await fetchData();
  if (!isInstance(bytes, Uint8Array)) return undefined;
  const mediaType = await binaryMediaType(bytes);
  if (!IMAGE_TYPES.includes(mediaType)) return undefined;
  const image = { ref: meta.ref, mediaType, data: toBase64(bytes) };
  scoped.images.set(scoped.scope, meta, image);
  return image;
}

/** The message with the data of its images. One that can no longer be had becomes a sentence. */
export async function withImageData(
  scoped: ScopedStore,
  { images = [], ...message }: LLMMessage,
): Promise<LLMMessage> {
  const loaded = await Promise.all(images.map(({ ref }) => loadImage(scoped, ref)));
  const shown = loaded.filter((image) => typeof image !== 'string');
  const content = [message.content, ...loaded.filter((image) => typeof image === 'string')].join('\n');
  return { ...message, content, ...(shown.length > 0 && { images: shown }) };
}

async function loadImage(scoped: ScopedStore, ref: string): Promise<LLMImage | string> {
  const { store, scope, signal } = scoped;
  try {
    const meta = await store.head(scope, ref, { signal });
    const image =
      meta && (await imageOf(scoped, meta, async () => (await store.get(scope, ref, { signal }))?.data));
    return image ?? `The image ${ref} has expired.`;
  } catch {
    signal.throwIfAborted();
    return `The image ${ref} cannot be shown now: the store failed.`;
  }
}
