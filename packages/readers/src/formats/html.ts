import type { ArtifactReader } from '@af/agent/claim-check';
import type { Parse } from '../process/job.js';
import { headOf, isVague, textOf, typeOf } from './input.js';

const HTML_TYPES = ['text/html', 'application/xhtml+xml'];
const PROLOGUE = /<\?xml[^>]*>|<!--.*?-->/gs;
/** A whole page. A fragment may as well be Markdown or a template. */
const PAGE_START = /^\s*<(!doctype\s+html|html|head|body)[\s>]/i;

export function htmlReader(parse: Parse): ArtifactReader {
  return {
    format: 'HTML',
    async read(input) {
      const isHtml = isVague(input)
        ? PAGE_START.test(headOf(input).replace(PROLOGUE, ''))
        : HTML_TYPES.includes(typeOf(input));
      if (!isHtml) return undefined;
      // The bytes of a page that was not typed as one have yet to be read by its own `<meta charset>`.
      const asPage = { bytes: input.bytes, mediaType: input.mediaType.replace(/^[^;]*/, 'text/html') };
      const { text, notes } = textOf(input.bytes && isVague(input) ? asPage : input);
      const view = await parse({ parser: 'html', text }, input.signal);
      // Where the claim check has decoded the bytes too, it writes the note on those that are invalid.
      return { ...view, notes: [...(input.text === undefined ? notes : []), ...(view.notes ?? [])] };
    },
  };
}
