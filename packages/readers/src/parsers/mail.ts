import { decodeText } from '@af/agent/internal';
import PostalMime, { decodeWords, type Address, type Attachment, type Email } from 'postal-mime';
import type { ParsedView } from './parsed-view.js';
import { parseHtml } from './html.js';
import { damaged } from './wording.js';

/** The others tell how the mail travelled. They are in the value and in the raw text. */
const SHOWN_HEADERS = ['from', 'sender', 'reply-to', 'to', 'cc', 'bcc', 'date', 'subject'];
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** The library's result has no attachment's charset. Its tree of parts has, but is not in its documented API. */
interface MimePart {
  readonly content: unknown;
  readonly contentType: { readonly parsed: { readonly params: { readonly charset?: string } } };
  readonly childNodes: readonly MimePart[];
}

export async function parseMail(bytes: Uint8Array): Promise<ParsedView> {
  const source = BYTE_ORDER_MARK.equals(bytes.subarray(0, 3)) ? bytes.subarray(3) : bytes;
  const parser = new PostalMime({ rfc822Attachments: true });
  const mail = await parser.parse(source).catch((cause: unknown) => {
    throw damaged('mail', cause);
  });
  const headers = mail.headers.map(({ key, originalKey, value }) => ({
    key,
    originalKey,
    value: repaired(decodeWords(value)),
  }));
  const valuesOf = (name: string): string[] =>
    headers.filter(({ key }) => key === name).map(({ value }) => value);
  const shown = SHOWN_HEADERS.flatMap((name) => headers.filter(({ key }) => key === name));
  const others = headers.filter(({ key }) => !SHOWN_HEADERS.includes(key));
  const { text, notes = [] } = bodyOf(mail);
  const charsets = new Map(charsetsIn((parser as { root?: MimePart }).root));
  return {
    text: `${linesOf(shown)}\n\n${text}`,
    value: {
      from: valuesOf('from').join(', '),
      to: addresses(mail.to),
      cc: addresses(mail.cc),
      ...(mail.bcc && { bcc: addresses(mail.bcc) }),
      ...(mail.replyTo && { replyTo: addresses(mail.replyTo) }),
      ...(mail.sender && { sender: valuesOf('sender').join(', ') }),
      date: valuesOf('date')[0] ?? null,
      subject: valuesOf('subject').join('\n'),
      text,
      // As one text, since dozens of fields would crowd the attachments out of a preview.
      headers: linesOf(others),
    },
    notes: [
      ...(isCutOff(valuesOf('content-type')[0], source)
        ? ['This mail is cut off, so its last part is not whole.']
        : []),
      ...notes,
    ],
    files: mail.attachments.map((file, index) => fileOf(file, index, charsets.get(file.content))),
  };
}

function linesOf(headers: Email['headers']): string {
  return headers.map(({ originalKey, value }) => `${originalKey}: ${value}`).join('\n');
}

/** A mail program shows the HTML, and the plain text beside it may be only a stub. */
function bodyOf({ html, text = '' }: Email): Pick<ParsedView, 'text' | 'notes'> {
  const page = html ? parseHtml(repaired(html)) : undefined;
  return page?.text.trim() ? page : { text: repaired(text).trimEnd() };
}

function addresses(list: readonly Address[] = []): string[] {
  return list
    .flatMap((each): Address[] => (each.group?.length ? each.group : [each]))
    .map(({ name, address }) => repaired(name && address ? `${name} <${address}>` : name || address || ''));
}

function fileOf(
  { filename, mimeType, content }: Attachment,
  index: number,
  charset: string | undefined,
): NonNullable<ParsedView['files']>[number] {
  const name = filename ? repaired(filename) : `part ${index + 1} (${mimeType.replace('/', ' ')})`;
  // Many programs declare ASCII for any text, which is then mostly UTF-8.
  const mediaType = charset && !/ascii/i.test(charset) ? `${mimeType}; charset=${charset}` : mimeType;
  return { name, mediaType, data: new Uint8Array(content as ArrayBuffer) };
}

function* charsetsIn(part: MimePart | undefined): Generator<[content: unknown, charset: string | undefined]> {
  if (!part) return;
  yield [part.content, part.contentType.parsed.params.charset];
  for (const child of part.childNodes) yield* charsetsIn(child);
}

function isCutOff(contentType = '', source: Uint8Array): boolean {
  const boundary = /^multipart\/.*;\s*boundary="?([^";]+)/is.exec(contentType)?.[1]?.trim();
  return boundary !== undefined && !Buffer.from(source).includes(`--${boundary}--`);
}

/** Node 20 decodes windows-1252 as Latin-1, which leaves control characters in place of `€` and curly quotes. */
function repaired(text: string): string {
  return text.replace(
    /[\x80-\x9f]+/g,
    (run) => decodeText(Buffer.from(run, 'latin1'), 'text/plain; charset=windows-1252').text,
  );
}
