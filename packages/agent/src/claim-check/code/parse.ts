import { shorten } from '../../text/cut.js';
import { binaryMediaType, fileMediaType } from '../../text/media-type.js';
import { makeView } from '../../views/view.js';
import { bytesGiven, bytesListed, bytesSpelled, isPlainText } from './file-data.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CodeInputs, CodeValue } from './inputs.js';

const UNKNOWN_TYPE = 'application/octet-stream';
/** A word or two can be base64 by chance. A run this long without a break is not. */
const SURELY_BASE64 = /^[\w+/-]{60}/;

/** `parse` in the code: what a variable would hold if the data were an artifact. */
export async function parse(
  scoped: ScopedStore,
  inputs: CodeInputs,
  [given, written]: readonly unknown[],
): Promise<CodeValue> {
  const data = typeof given === 'string' ? await decoded(given) : (bytesGiven(given) ?? bytesListed(given));
  const name = written ?? '';
  if (data === undefined || typeof name !== 'string') {
    throw new Error(
      "parse takes a file's text, base64 or bytes, and perhaps its name: parse(file.content, 'a.xlsx').",
    );
  }
  const named = await fileMediaType(name, data);
  const isText = named === UNKNOWN_TYPE && typeof data !== 'string' && isPlainText(data);
  const mediaType = isText ? 'text/plain' : named;
  const source = shorten(name, 80) || 'parse';
  const view = await makeView({ data, mediaType }, scoped);
  const value = inputs.valueOf(view, source, 'what you gave to parse');
  if (value) return value;
  throw new Error(`No reader knows this file (${mediaType}). To pass it on, use await save(data, name).`);
}

async function decoded(text: string): Promise<string | Uint8Array> {
  const bytes = bytesSpelled(text);
  if (!bytes) return text;
  const isFile =
    SURELY_BASE64.test(text) || isPlainText(bytes) || (await binaryMediaType(bytes)) !== UNKNOWN_TYPE;
  return isFile ? bytes : text;
}
