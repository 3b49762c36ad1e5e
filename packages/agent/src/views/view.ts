import { describeBinary } from '../text/binary.js';
import { shorten } from '../text/cut.js';
import { decodePayload, payloadBody, type DecodedText } from '../text/payload.js';
import { errorText } from '../text/result-text.js';
import { notesOnBrokenJson } from './json/broken.js';
import { locateJson } from './json/locate.js';
import { type JsonNode, opensStructure, startOfContent } from './json/node.js';
import { mayHoldNonFinite, withNonFiniteAsNull } from './json/non-finite.js';
import { scanValue } from './json/scan.js';
import { exactJson } from './json/long-integers.js';
import { once } from './once.js';
import { shapeOfJson, shapeOfValue, type Shape } from './preview/shape.js';
import type { ArtifactReader, ArtifactView, ReaderInput } from './reader.js';

const MAX_PROBLEM_CHARS = 300;

export interface ViewSource {
  readonly data: unknown;
  readonly mediaType: string;
  /** What `data` is the JSON text of, if the caller has it. That saves parsing it for a preview. */
  readonly value?: unknown;
}

export interface ViewOptions {
  readonly readers: readonly ArtifactReader[];
  readonly maxViewBytes: number;
  readonly signal: AbortSignal;
}

/** One artifact's view. Whatever costs time is worked out on first use, and kept. */
export interface View {
  /** Absent for a binary payload, or a document that cannot be read. */
  readonly text?: string;
  /** The format of the reader that made it, if one did. */
  readonly format?: string;
  /** Some bytes did not decode, so the text is not fit to pass to a tool. */
  readonly isLossy: boolean;
  /** The stored text is exactly one JSON array or object. */
  readonly isJson: boolean;
  readonly hasValue: boolean;
  readonly notes: readonly string[];
  /** Why it has no text or no value where one might be expected, as a sentence for the model. */
  readonly problem?: string;
  readonly outline?: readonly string[];
  /** The view without the reader, if a reader's text is not what is stored. */
  readonly raw?: View;
  /** One line in place of a payload that has no text. */
  readonly binary?: string;
  /** The value, as JSON text. */
  root(): JsonNode | undefined;
  shape(): Shape | undefined;
}

/** It rejects only on an abort. */
export async function makeView(source: ViewSource, options: ViewOptions): Promise<View> {
  const { mediaType } = source;
  const body = payloadBody(source.data);
  const decoded = decodePayload(body, mediaType);
  const { readers, maxViewBytes, signal } = options;
  const problem = isLarger(body, maxViewBytes)
    ? `It is over maxViewBytes (${maxViewBytes}), so it is not parsed: it can only be ${decoded ? 'paged, searched or ' : ''}passed on as it is.`
    : undefined;
  const storedView = (why?: string, canParse = true): View =>
    decoded ? textView(decoded, source, why, canParse) : binaryView(mediaType, body.length, why);
  if (problem) return storedView(problem, false);

  const stored = storedView();
  const repaired = source.value === undefined ? withNonFiniteRead(stored) : undefined;
  if (repaired) return repaired;
  if (readers.length === 0 || isPlainJson(stored)) return stored;
  const input: ReaderInput = {
    mediaType,
    signal,
    ...(decoded && { text: decoded.text }),
    ...(typeof body !== 'string' && { bytes: body }),
  };
  for (const reader of readers) {
    try {
      const read = await reader.read(input);
      if (read) return readerView(reader.format, read, stored);
    } catch (error) {
      signal.throwIfAborted();
      return storedView(shorten(errorText(error), MAX_PROBLEM_CHARS));
    }
  }
  return stored;
}

function isLarger(body: string | Uint8Array, maxBytes: number): boolean {
  if (body.length > maxBytes) return true;
  // A unit of a string is three bytes at most.
  if (typeof body !== 'string' || 3 * body.length <= maxBytes) return false;
  const [encoder, buffer] = [new TextEncoder(), new Uint8Array(2 ** 16)];
  let bytes = 0;
  for (let at = 0; at < body.length;) {
    const { read, written } = encoder.encodeInto(body.slice(at), buffer);
    at += read;
    bytes += written;
  }
  return bytes > maxBytes;
}

/** One value or a run of them, with no prose. */
function isPlainJson(view: View): boolean {
  return view.isJson || (view.root()?.isSequence === true && view.notes.length === 0);
}

/** The view of JSON that has a bare `NaN` or `Infinity`. Its text stays as it was written. */
function withNonFiniteRead(stored: View): View | undefined {
  const { text, isLossy } = stored;
  if (text === undefined || !mayHoldNonFinite(text) || stored.hasValue) return undefined;
  const { json, note } = withNonFiniteAsNull(text);
  const own = textView({ text: json }, {}, undefined, true);
  if (!own.hasValue) return undefined;
  const notes = [...(isLossy ? stored.notes.slice(0, 1) : []), note, ...own.notes];
  return { ...own, text, format: 'JSON', isLossy, isJson: false, notes };
}

function binaryView(mediaType: string, bytes: number, problem: string | undefined): View {
  return {
    binary: describeBinary(mediaType, bytes),
    problem,
    isLossy: false,
    isJson: false,
    hasValue: false,
    notes: [],
    root: () => undefined,
    shape: () => undefined,
  };
}

function textView(
  { text, invalidAs }: DecodedText,
  { value: given, mediaType = '' }: Partial<ViewSource>,
  problem: string | undefined,
  canParse: boolean,
): View {
  const isGiven = typeof given === 'object' && given !== null && opensStructure(text);
  const located = once(() => (canParse ? locateJson(text, /ndjson|jsonl/i.test(mediaType)) : undefined));
  const isJson = once(() => {
    if (isGiven || !opensStructure(text)) return isGiven;
    if (canParse) return located()?.isWhole === true;
    return scanValue(text, startOfContent(text)) === text.trimEnd().length;
  });
  const syntaxNotes = once(() => notesOnBrokenJson(text));
  const decodingNotes = invalidAs ? [`Some bytes are not valid ${invalidAs}, and are read as U+FFFD.`] : [];
  return {
    text,
    problem,
    isLossy: invalidAs !== undefined,
    get isJson() {
      return isJson();
    },
    get hasValue() {
      return canParse && (isGiven || located() !== undefined);
    },
    get notes() {
      if (canParse && !isGiven && !located()) return [...decodingNotes, ...syntaxNotes()];
      const prose = isGiven ? '' : located()?.prose.join(' ');
      return prose ? [...decodingNotes, `Text around the JSON: ${prose}`] : decodingNotes;
    },
    root: () => located()?.root,
    shape: once(
      () => (isGiven && canParse ? shapeIfReadable(given) : undefined) ?? shapeIfAny(located()?.root),
    ),
  };
}

function readerView(format: string, { text, value, notes = [], outline }: ArtifactView, stored: View): View {
  if (typeof text !== 'string') throw new Error(`The ${format} reader gave no text.`);
  const json = value === undefined ? undefined : exactJson(value).json;
  // What a reader leaves may be JSON, such as a command's output without its colours.
  const own = textView({ text: json ?? text }, {}, undefined, true);
  return {
    text,
    format,
    outline,
    raw: text === stored.text ? undefined : stored,
    isLossy: stored.isLossy,
    isJson: false,
    hasValue: json !== undefined || own.hasValue,
    notes: [...(stored.isLossy ? stored.notes.slice(0, 1) : []), ...notes, ...(json ? [] : own.notes)],
    root: () => own.root(),
    shape: () => own.shape(),
  };
}

/** It calls a result's getters and `toJSON` again, and they may throw this time. */
function shapeIfReadable(value: unknown): Shape | undefined {
  try {
    return shapeOfValue(value);
  } catch {
    return undefined;
  }
}

function shapeIfAny(root: JsonNode | undefined): Shape | undefined {
  return root && shapeOfJson(root);
}
