import { gunzip } from 'node:zlib';
import type { ArtifactMember } from '@af/agent/claim-check';
import { expandWithin } from './expand.js';

const HEADER_BYTES = 10;
const [HAS_EXTRA_FIELD, HAS_NAME] = [4, 8];

/** It has the name that the header gives it, if any, which may tell its format. */
export function contentOfGzip(gzip: Buffer): ArtifactMember {
  const hasName = ((gzip[3] ?? 0) & (HAS_EXTRA_FIELD | HAS_NAME)) === HAS_NAME;
  return {
    name: hasName ? gzip.toString('utf8', HEADER_BYTES, HEADER_BYTES + 256).split('\0')[0]! : '',
    bytes: (maxBytes) => expandWithin('gzip file', gunzip, gzip, maxBytes),
  };
}
