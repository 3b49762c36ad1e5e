import type { ArtifactMember, ArtifactReader, ReaderInput } from '@af/agent/claim-check';
import type { Parse } from '../process/job.js';
import { bufferOf, isVague, typeOf } from './input.js';

const MAX_HEADER_CHARS = 100_000;
const HEADER_LINE = /^([!-9;-~]+:|[ \t])/;
/** A tool's own summary of a mail has `From` and `Subject` too, but none of these. */
const TRANSPORT_HEADER = /^(mime-version|received|content-type):|^message-id:\s*</im;

export function mailReader(parse: Parse): ArtifactReader {
  return {
    format: 'mail',
    async read(input) {
      if (typeOf(input) !== 'message/rfc822' && !(isVague(input) && startsAsMail(input))) return undefined;
      const bytes = input.bytes ?? Buffer.from(input.text ?? '');
      const { files = [], ...view } = await parse({ parser: 'mail', bytes }, input.signal);
      const members = files.map(({ name, mediaType, data }): ArtifactMember => ({
        name,
        mediaType,
        bytes: (maxBytes) => (data.length > maxBytes ? undefined : data),
      }));
      return { ...view, members, membersKey: 'attachments' };
    },
  };
}

function startsAsMail({ text, bytes }: ReaderInput): boolean {
  const startOf = (length: number): string =>
    (text?.slice(0, length) ?? bufferOf(bytes!).toString('utf8', 0, length)).replace(/^\ufeff/, '');
  if (!/^[\w-]+:/.test(startOf(80))) return false;
  const [headers = '', body] = startOf(MAX_HEADER_CHARS).split(/\r?\n\r?\n/, 2);
  if (body === undefined || !/^from:.*(\r?\n[ \t].*)?@/im.test(headers) || !TRANSPORT_HEADER.test(headers))
    return false;
  return headers.split('\n').every((line) => HEADER_LINE.test(line));
}
