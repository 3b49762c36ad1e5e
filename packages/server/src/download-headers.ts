import { getExtension } from 'hono/utils/mime';
import type { ArtifactMeta } from '@af/artifacts-core';

const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+(; ?charset=[\w-]+)?$/i;
// Separators make a path, and bidirectional marks disguise an extension.
const UNSAFE_IN_NAME = /[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]/gu;
const MAX_NAME_CHARS = 200;

/** A payload is untrusted. A browser saves it, and even one that shows it runs no script and fetches nothing. */
export function downloadHeaders(meta: ArtifactMeta): Record<string, string> {
  const name = fileNameOf(meta);
  const ascii = name.replace(/[^ -~]|%/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return {
    'content-type': MEDIA_TYPE.test(meta.mediaType) ? meta.mediaType : 'application/octet-stream',
    'content-length': String(meta.bytes),
    'content-disposition': `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
    'content-security-policy': "sandbox; default-src 'none'",
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  };
}

function fileNameOf({ label = '', ref, kind, mediaType }: ArtifactMeta): string {
  const safe = label.replace(UNSAFE_IN_NAME, '_').slice(0, MAX_NAME_CHARS).toWellFormed();
  const name = safe.replace(/^[. ]+|[. ]+$/g, '') || ref;
  const type = mediaType.replace(/;.*/s, '').replace(/\/.*\+json$/, '/json');
  const extension = /^file\/([a-z0-9]+)$/.exec(kind)?.[1] ?? getExtension(type);
  return !extension || name.toLowerCase().endsWith(`.${extension}`) ? name : `${name}.${extension}`;
}
