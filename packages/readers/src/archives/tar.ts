/** The POSIX (ustar and pax) and GNU forms of tar. */
import type { ArtifactMember, ArtifactView } from '@af/agent/claim-check';
import { unreadable } from '../parsers/wording.js';
import { MAX_ENTRIES } from './zip.js';

const BLOCK = 512;
const FILE_TYPES = ['0', '', '7'];
const LINK_TYPES = ['1', '2'];
const [FOLDER, PAX, PAX_GLOBAL, LONG_NAME, LONG_LINK] = ['5', 'x', 'g', 'L', 'K'];
const MAX_EXTENSION_BYTES = 65_536;

/** What earlier entries say of the next one, by the keys of pax. */
type Extension = Partial<Record<string, string>>;

export function listTar(tar: Buffer): Required<Pick<ArtifactView, 'members' | 'notes'>> {
  const members: ArtifactMember[] = [];
  let extension: Extension = {};
  let at = 0;
  while (at + BLOCK <= tar.length && hasChecksum(tar.subarray(at, at + BLOCK))) {
    const header = tar.subarray(at, at + BLOCK);
    const type = field(header, 156, 1);
    const size = Number.parseInt(field(header, 124, 12), 8) || 0;
    if (size < 0) break;
    const data = tar.subarray(at + BLOCK, at + BLOCK + size);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    if (type === PAX) Object.assign(extension, paxRecords(data));
    else if (type === LONG_NAME) extension.path = field(data, 0, MAX_EXTENSION_BYTES);
    else if (type === LONG_LINK) extension.linkpath = field(data, 0, MAX_EXTENSION_BYTES);
    else {
      if (type !== FOLDER && type !== PAX_GLOBAL) members.push(memberOf(header, extension, data, size));
      extension = {};
    }
    if (members.length > MAX_ENTRIES)
      throw unreadable(`This tar has over ${MAX_ENTRIES} files, which is too many to read.`);
  }
  const hasEnd = at + BLOCK <= tar.length && tar.subarray(at, at + BLOCK).every((byte) => byte === 0);
  return { members, notes: hasEnd ? [] : ['This tar is cut off or damaged, so files may be missing.'] };
}

function memberOf(header: Buffer, extension: Extension, data: Buffer, size: number): ArtifactMember {
  const type = field(header, 156, 1);
  // GNU tar keeps other things where POSIX has the start of a long name.
  const folder = field(header, 257, 6) === 'ustar' ? field(header, 345, 155) : '';
  const name = extension.path ?? (folder && `${folder}/`) + field(header, 0, 100);
  return {
    name: name.replace(/^\.\//, ''),
    bytes(maxBytes) {
      if (LINK_TYPES.includes(type))
        throw unreadable(`It is a link to ${extension.linkpath ?? field(header, 157, 100)}.`);
      if (!FILE_TYPES.includes(type) || extension.sparse)
        throw unreadable('It is a device, a pipe or a sparse file.');
      if (data.length < size) throw unreadable('It is cut off.');
      return size > maxBytes ? undefined : data;
    },
  };
}

function paxRecords(data: Buffer): Extension {
  const records = data
    .toString('utf8', 0, MAX_EXTENSION_BYTES)
    .matchAll(/^\d+ (?:GNU\.)?(path|linkpath|sparse)[\w.]*=(.*)$/gm);
  return Object.fromEntries(Array.from(records, ([, key, value]) => [key!, value]));
}

function field(bytes: Buffer, start: number, length: number): string {
  return bytes.toString('utf8', start, start + length).split('\0', 1)[0]!;
}

/** The sum of the header's bytes, with spaces in place of the sum itself. */
function hasChecksum(header: Buffer): boolean {
  let sum = 0;
  for (let at = 0; at < BLOCK; at++) sum += at >= 148 && at < 156 ? 0x20 : header[at]!;
  return sum === Number.parseInt(field(header, 148, 8), 8);
}
