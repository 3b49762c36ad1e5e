/** A zip's directory, and its entries one at a time. Expanding is done off the main thread, and stops at a limit. */
import { isUtf8 } from 'node:buffer';
import { crc32, inflateRaw } from 'node:zlib';
import { damaged, unreadable } from '../parsers/wording.js';
import { expandWithin } from './expand.js';

export interface ZipEntry {
  readonly name: string;
  /** Once expanded, as the file claims. */
  readonly size: number;
  readonly storedSize: number;
  readonly offset: number;
  readonly method: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

const ENTRY_HEADER = 'PK\x03\x04';
const ENTRY_HEADER_BYTES = 30;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_HEADER_BYTES = 46;
const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_LOCATOR_BYTES = 20;
/** In place of a number that is in the entry's Zip64 field. */
const IN_ZIP64_FIELD = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** The directory's count is a claim too, and listing it holds up the main thread. */
export const MAX_ENTRIES = 65_535;
/** Code page 437 from 0x80 on, which is the format's own for names. */
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** Expands nothing. Gives `undefined` if the directory, which is at the end of a zip, cannot be read. */
export function listZip(zip: Buffer): ZipEntry[] | undefined {
  try {
    const { count, start } = findDirectory(zip);
    if (count > MAX_ENTRIES) return undefined;
    const entries: ZipEntry[] = [];
    for (let at = start; entries.length < count;) {
      if (zip.readUInt32LE(at) !== DIRECTORY_HEADER) return undefined;
      const nameEnd = at + DIRECTORY_HEADER_BYTES + zip.readUInt16LE(at + 28);
      const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
      entries.push(entryOf(zip.subarray(at, nameEnd), zip.subarray(nameEnd, extraEnd)));
      at = extraEnd + zip.readUInt16LE(at + 32);
    }
    return entries;
  } catch {
    return undefined;
  }
}

function findDirectory(zip: Buffer): { count: number; start: number } {
  const end = zip.lastIndexOf(END_RECORD);
  const locator = end - ZIP64_LOCATOR_BYTES;
  if (locator < 0 || zip.readUInt32LE(locator) !== ZIP64_LOCATOR)
    return { count: zip.readUInt16LE(end + 10), start: zip.readUInt32LE(end + 16) };
  const record = longAt(zip, locator + 8);
  return { count: longAt(zip, record + 32), start: longAt(zip, record + 48) };
}

function entryOf(header: Buffer, extra: Buffer): ZipEntry {
  let field = 0;
  while (field + 4 <= extra.length && extra.readUInt16LE(field) !== 1)
    field += 4 + extra.readUInt16LE(field + 2);
  let nextLong = field + 4;
  function numberAt(at: number): number {
    if (header.readUInt32LE(at) !== IN_ZIP64_FIELD) return header.readUInt32LE(at);
    nextLong += 8;
    return longAt(extra, nextLong - 8);
  }
  const name = header.subarray(DIRECTORY_HEADER_BYTES);
  return {
    // Many programs write UTF-8 without the flag that says so.
    name: isUtf8(name)
      ? name.toString()
      : Array.from(name, (byte) => CODE_PAGE_437[byte - 0x80] ?? String.fromCharCode(byte)).join(''),
    // This is the order of the Zip64 field.
    size: numberAt(24),
    storedSize: numberAt(20),
    offset: numberAt(42),
    method: header.readUInt16LE(10),
    checksum: header.readUInt32LE(16),
    isEncrypted: (header.readUInt16LE(8) & 1) === 1,
  };
}

function longAt(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}

/** Gives `undefined` if it has more than `maxBytes`. */
export async function expandEntry(
  zip: Buffer,
  entry: ZipEntry,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const { size, storedSize, offset, method, checksum, isEncrypted } = entry;
  if (isEncrypted) throw unreadable('It is encrypted, so ask for a zip without a password.');
  if (method !== STORED && method !== DEFLATED)
    throw unreadable(`It is compressed by method ${method}, so ask for a zip that uses Deflate.`);
  if (size > maxBytes) return undefined;
  if (!isEntryAt(zip, offset) || offset + ENTRY_HEADER_BYTES > zip.length)
    throw damaged('zip', 'no entry at its offset');
  const start = offset + ENTRY_HEADER_BYTES + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
  const stored = zip.subarray(start, start + storedSize);
  const bytes =
    method === STORED || size === 0
      ? stored.subarray(0, size)
      : await expandWithin('zip', inflateRaw, stored, size);
  if (bytes?.length !== size || (size > 0 ? crc32(bytes) : 0) !== checksum)
    throw damaged('zip', 'wrong size or checksum');
  return bytes;
}

function isEntryAt(zip: Buffer, offset: number): boolean {
  return zip.toString('latin1', offset, offset + ENTRY_HEADER.length) === ENTRY_HEADER;
}

/** Whether an entry's name starts with `prefix`, in a zip that has lost its directory. */
export function startsAnEntry(zip: Buffer, prefix: string): boolean {
  for (let at = zip.indexOf(prefix); at >= 0; at = zip.indexOf(prefix, at + 1))
    if (isEntryAt(zip, at - ENTRY_HEADER_BYTES)) return true;
  return false;
}
