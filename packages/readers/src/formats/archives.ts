/** An archive has many media types, and its signature is certain, so only that is looked at. */
import type { ArtifactMember, ArtifactReader, ReaderInput } from '@af/agent/claim-check';
import { unreadable } from '../parsers/wording.js';
import { bufferOf } from './input.js';

/** What macOS adds for each file, to hold its icon and tags. */
const MAC_METADATA = /(^|\/)\._[^/]*$/;
/** Parts that only an Office or OpenDocument file has. */
const DOCUMENT_PARTS = [
  [/^\[Content_Types\]\.xml$/, /^(word|xl|ppt|visio)\//],
  [/^mimetype$/, /^content\.xml$/],
];

export const zipReader: ArtifactReader = {
  format: 'zip',
  async read(input) {
    const zip = withSignature(input, 'PK\x03\x04') ?? withSignature(input, 'PK\x05\x06');
    if (!zip) return undefined;
    const { listZip, expandEntry, MAX_ENTRIES } = await import('../archives/zip.js');
    const entries = listZip(zip);
    if (!entries) throw unreadable(`This zip is cut off or damaged, or has over ${MAX_ENTRIES} files.`);
    const has = (part: RegExp): boolean => entries.some(({ name }) => part.test(name));
    if (DOCUMENT_PARTS.some((parts) => parts.every(has))) return undefined;
    const members = entries
      .filter(({ name, size }) => size > 0 || !/[/\\]$/.test(name))
      .map((entry): ArtifactMember => ({
        name: entry.name,
        bytes: (maxBytes) => expandEntry(zip, entry, maxBytes),
      }));
    return { text: '', members: members.filter(isUsersFile) };
  },
};

export const tarReader: ArtifactReader = {
  format: 'tar',
  async read(input) {
    const tar = withSignature(input, 'ustar\0', 257) ?? withSignature(input, 'ustar  \0', 257);
    if (!tar) return undefined;
    const { members, notes } = (await import('../archives/tar.js')).listTar(tar);
    return { text: '', members: members.filter(isUsersFile), notes };
  },
};

export const gzipReader: ArtifactReader = {
  format: 'gzip',
  async read(input) {
    const gzip = withSignature(input, '\x1f\x8b\x08');
    return gzip && { text: '', content: (await import('../archives/gzip.js')).contentOfGzip(gzip) };
  },
};

function isUsersFile({ name }: ArtifactMember): boolean {
  return !MAC_METADATA.test(name);
}

function withSignature({ bytes }: ReaderInput, signature: string, at = 0): Buffer | undefined {
  const buffer = bytes && bufferOf(bytes);
  return buffer?.toString('latin1', at, at + signature.length) === signature ? buffer : undefined;
}
