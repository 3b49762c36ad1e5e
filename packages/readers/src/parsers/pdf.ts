import { fileURLToPath } from 'node:url';
import type { ArtifactView } from '@af/agent/claim-check';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { notRead } from './marks.js';
import { readPage, type PageText } from './pdf-page.js';
import type { Pdf } from './pdf-paint.js';
import { UNREADABLE } from './pdf-words.js';
import { countOf, damaged } from './wording.js';

const MAX_PAGES_NAMED = 10;
const MAX_HEADING_CHARS = 80;
const OPTIONS = {
  // The build copies the character maps, which Chinese, Japanese and Korean fonts need. PDF.js wants a final slash.
  cMapUrl: `${fileURLToPath(new URL('../../dist/cmaps', import.meta.url))}/`,
  cMapPacked: true,
  fontExtraProperties: true,
  disableFontFace: true,
  maxImageSize: 0,
  useSystemFonts: false,
  verbosity: 0,
};
const DAMAGED_PAGE: PageText = { text: notRead('damaged page'), kind: 'no text', firstLine: '' };

// PDF.js needs this to load a font, and Node 20 lacks it. The process that parses a PDF runs nothing else.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

export async function parsePdf(bytes: Uint8Array): Promise<ArtifactView> {
  const isWhole = Buffer.from(bytes.subarray(-2048)).includes('%%EOF');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS).catch((cause: Error) => {
    throw cause.name === 'PasswordException'
      ? new Error('This PDF is encrypted, so ask for a copy without a password.')
      : damaged('PDF', cause);
  });
  const pages = await readPages(pdf);
  if (pages.every(({ kind }) => kind === 'no text')) {
    if (!isWhole) throw damaged('PDF', 'its end is missing');
    if (pages.includes(DAMAGED_PAGE)) throw damaged('PDF', 'no page can be read');
    throw new Error(
      `This PDF has ${countOf(pages.length, 'page')} but no text: it is probably scanned, and needs OCR.`,
    );
  }

  // Broken bookmarks or attachments are no reason to lose the text.
  const bookmarks = await bookmarksOf(pdf).catch(() => []);
  const notes = [...notesOnPages(pages), ...(await notesOnOtherContent(pdf).catch(() => []))];
  return {
    text: pages.map(({ text }, index) => `--- page ${index + 1} ---\n${text}`).join('\n'),
    outline: [countOf(pages.length, 'page'), ...(bookmarks.length > 0 ? bookmarks : firstLines(pages))],
    notes: isWhole ? notes : ['The file is cut off, so text may be missing.', ...notes],
  };
}

async function readPages(pdf: Pdf): Promise<PageText[]> {
  const [pdfjs, layers] = [await getResolvedPDFJS(), await pdf.getOptionalContentConfig()];
  const pages: PageText[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    try {
      const page = await pdf.getPage(number);
      pages.push(await readPage(page, pdfjs, layers));
      page.cleanup();
    } catch {
      pages.push(DAMAGED_PAGE);
    }
  }
  return pages;
}

function notesOnPages(pages: readonly PageText[]): string[] {
  const note = (holds: (page: PageText) => boolean, sentence: (which: string) => string): string[] => {
    const numbers = pages.flatMap((page, index) => (holds(page) ? [index + 1] : []));
    const list =
      numbers.slice(0, MAX_PAGES_NAMED).join(', ') + (numbers.length > MAX_PAGES_NAMED ? ', …' : '');
    return numbers.length > 0 ? [sentence(`${countOf(numbers.length, 'page')} (${list})`)] : [];
  };
  return [
    ...note(
      ({ kind }) => kind === 'no text',
      (which) => `No text on ${which}: blank, or scanned and not read.`,
    ),
    ...note(
      ({ kind }) => kind === 'ocr',
      (which) => `The text of ${which} is from OCR, and may have errors.`,
    ),
    ...note(
      ({ text }) => text.includes(UNREADABLE),
      (which) => `Some text on ${which} is in a font that cannot be decoded, and needs OCR.`,
    ),
  ];
}

async function notesOnOtherContent(pdf: Pdf): Promise<string[]> {
  const { IsXFAPresent, IsAcroFormPresent } = (await pdf.getMetadata()).info as Record<string, boolean>;
  const files = Object.values(((await pdf.getAttachments()) ?? {}) as Record<string, { filename: string }>);
  const names = files.slice(0, MAX_PAGES_NAMED).map(({ filename }) => filename);
  return [
    ...(IsXFAPresent && !IsAcroFormPresent
      ? ['It is an XFA form, whose content is not read. Ask for it printed to PDF.']
      : []),
    ...(files.length > 0
      ? [`It has ${countOf(files.length, 'attached file')}, not read: ${names.join(', ')}.`]
      : []),
  ];
}

/** The top two levels, each with its page. */
async function bookmarksOf(pdf: Pdf): Promise<string[]> {
  const top = (await pdf.getOutline()) ?? [];
  const bookmarks = top.flatMap((bookmark) => [bookmark, ...(bookmark.items as typeof top)]);
  return Promise.all(
    bookmarks.map(async ({ title, dest }) => {
      const target: unknown = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest)?.[0];
      if (typeof target !== 'object' || target === null) return title;
      return `${title} (page ${(await pdf.getPageIndex(target as { num: number; gen: number })) + 1})`;
    }),
  );
}

/** In place of bookmarks. A line that heads several pages is given once. */
function firstLines(pages: readonly PageText[]): string[] {
  const firstPageOf = new Map<string, number>();
  for (const [index, page] of pages.entries()) {
    const line = page.firstLine.slice(0, MAX_HEADING_CHARS).toWellFormed();
    if (line && !firstPageOf.has(line)) firstPageOf.set(line, index + 1);
  }
  return [...firstPageOf].map(([line, page]) => `${line} (page ${page})`);
}
