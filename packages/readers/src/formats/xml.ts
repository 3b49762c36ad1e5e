import type { ArtifactReader, ReaderInput } from '@af/agent/claim-check';
import { unreadable } from '../parsers/wording.js';
import type { Parse } from '../process/job.js';
import { headOf, isVague, textOf, typeOf } from './input.js';
import { hasData, MAX_INLINE_CHARS, withSource } from './source.js';

const XML_TYPE = /^(text|application)\/([\w.-]+\+)?xml$/;
const DECLARATION = /^\s*<\?xml\s/;
const ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w.:-]+)/i;
const PROLOGUE_CHARS = 20_000;
const COMMENT = /<!--.*?(-->|$)/gs;
const FIRST_ELEMENT = /<(?:[\w.-]+:)?([\p{L}_][\p{L}\p{N}_.-]*)[\s/>]/u;
const PAGE_OR_PICTURE = /^(html|svg)$/i;
/** What a fragment of a page or a component may start with. */
const HTML_ELEMENT =
  /^(a|article|aside|blockquote|button|center|details|div|dl|figure|footer|form|h[1-6]|header|label|li|main|nav|ol|p|picture|pre|script|section|select|span|style|table|tbody|template|tr|ul)$/i;

export function xmlReader(parse: Parse): ArtifactReader {
  return {
    format: 'XML',
    async read(input) {
      const isTyped = XML_TYPE.test(typeOf(input));
      if (!isTyped && !isVague(input)) return undefined;
      const head = headOf(input);
      if (!isTyped && !/^\s*<[?!\p{L}_]/u.test(head)) return undefined;
      const { text, notes } = textOf(inOwnEncoding(input, head));
      const isDeclared = isTyped || DECLARATION.test(head);
      const root = FIRST_ELEMENT.exec(text.slice(0, PROLOGUE_CHARS).replace(COMMENT, ''))?.[1] ?? '';
      if (PAGE_OR_PICTURE.test(root)) return undefined;
      if (!isDeclared && (HTML_ELEMENT.test(root) || !looksLikeElements(text))) return undefined;
      const view =
        text.length > MAX_INLINE_CHARS
          ? await parse({ parser: 'xml', text }, input.signal)
          : (await import('../parsers/xml.js')).parseXml(text);
      if (hasData(view)) return withSource(view, text, input.text === undefined ? notes : []);
      if (isDeclared) throw unreadable(view.notes!.join(' '));
      return undefined;
    },
  };
}

/** A tag around prose or JSON, as some tools write their results, is not a document. */
function looksLikeElements(text: string): boolean {
  const start = text.slice(0, PROLOGUE_CHARS).replace(COMMENT, '');
  return /^\s*<[^>]*>\s*</.test(start) && text.trimEnd().endsWith('>');
}

/** A byte order mark, or a charset in the media type, comes before the declaration. */
function inOwnEncoding(input: ReaderInput, head: string): Partial<ReaderInput> {
  const encoding = ENCODING.exec(head)?.[1];
  if (!input.bytes || !encoding) return input;
  return { bytes: input.bytes, mediaType: `${input.mediaType}; charset=${encoding}` };
}
