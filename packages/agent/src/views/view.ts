import { atOnce, inTurns, type Steps } from '../base/steps.js';
import { describeBinary } from '../text/binary.js';
import { shorten } from '../text/cut.js';
import {
  decodePayload,
  isLarger,
  isNoteOnDecoding,
  notesOnDecoding,
  payloadBody,
  type DecodedText,
} from '../text/payload.js';
import { errorText } from '../text/result-text.js';
import { notesOnBrokenJson } from './json/broken.js';
import { locateJson } from './json/locate.js';
import { type JsonNode, opensStructure, startOfContent } from './json/node.js';
import { mayHoldNonFinite, withNonFiniteAsNull } from './json/non-finite.js';
import { scanInSteps } from './json/scan.js';
import { notesOnTotals } from './json/totals.js';
import { exactJson } from './json/long-integers.js';
import { joinMembers } from './join-members.js';
import { Nesting, PastLimit } from './nesting.js';
import { readMembers, type Members } from './read-members.js';
import { once } from '../base/once.js';
import { shapeOf, type Shape } from './preview/shape.js';
import type { ArtifactMember, ArtifactReader, ArtifactView, ReaderInput } from './reader.js';

const MAX_PROBLEM_CHARS = 300;
const AROUND_JSON = 'Text around the JSON:';
const IF_TOO_LARGE =
  'So it cannot be read or searched. Pass its ref to a tool that can unpack it, or fetch a smaller part.';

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

/** One artifact's view. */
export interface View {
  /** Absent for a binary payload, or a document that cannot be read. */
  readonly text?: string;
  /** The format of the reader that produced this view. Absent if no reader was used. */
  readonly format?: string;
  /** Some bytes did not decode, so the text is not fit to pass to a tool. */
  readonly isLossy: boolean;
  /** The stored text is exactly one JSON array or object. */
  readonly isJson: boolean;
  readonly hasValue: boolean;
  readonly notes: readonly string[];
  /** Why it has no text or no value where one might be expected, as a sentence for the model. */
  readonly problem?: string;
  /** A reader failed for a cause that may pass, such as a timeout. The view must not be kept. */
  readonly mayBeReadLater?: boolean;
  /** About how much memory it keeps. */
  readonly heldBytes: number;
  readonly outline?: readonly string[];
  /** The view without the reader, if a reader's text is not what is stored. */
  readonly raw?: View;
  /** One line in place of a payload that has no text. */
  readonly binary?: string;
  /** The files in an archive or a mail, and what loads one of them. */
  readonly members?: Members & Omit<ViewOptions, 'signal'>;
  /** The value, as JSON text. */
  root(): JsonNode | undefined;
  shape(): Steps<Shape | undefined>;
}

/** The view of a value that is given as JSON text, and has no text of its own. */
export function viewOfJson(json: string, signal: AbortSignal): Promise<View> {
  return inTurns(textView({ text: json }, {}), signal);
}

/**
 * It rejects only on an abort.
 *
 * @param nesting Where it lies, if it is within another payload. It then also rejects past a limit on the whole.
 */
export async function makeView(source: ViewSource, options: ViewOptions, nesting?: Nesting): Promise<View> {
  const { mediaType } = source;
  const body = payloadBody(source.data);
  const decoded = decodePayload(body, mediaType);
  const { readers, maxViewBytes, signal } = options;
  const problem = isLarger(body, maxViewBytes)
    ? `It is over maxViewBytes (${maxViewBytes}), so it is not parsed: it can only be ${decoded ? 'paged, searched or ' : ''}passed on as it is.`
    : undefined;
  const stored = decoded
    ? await inTurns(textView(decoded, source, problem), signal)
    : binaryView(mediaType, body.length, problem);
  if (problem) return stored;

  const repaired = source.value === undefined ? await inTurns(withNonFiniteRead(stored), signal) : undefined;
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
      if (!read) continue;
      const found = { format: reader.format, read, stored, size: body.length };
      if (read.content) return await contentView(found, read.content, options, nesting);
      if (read.members) return await containerView(found, options, nesting);
      return await inTurns(readerView(reader.format, read, stored), signal);
    } catch (error) {
      signal.throwIfAborted();
      if (nesting && error instanceof PastLimit) throw error;
      const advice = error instanceof PastLimit ? ` ${IF_TOO_LARGE}` : '';
      const { isPermanent } = Object(error) as { isPermanent?: unknown };
      return {
        ...stored,
        problem: shorten(errorText(error) + advice, MAX_PROBLEM_CHARS),
        mayBeReadLater: isPermanent !== true,
      };
    }
  }
  return stored;
}

/** What a reader made of a payload of `size` bytes. */
interface Found {
  readonly format: string;
  readonly read: ArtifactView;
  readonly stored: View;
  readonly size: number;
}

async function contentView(
  { format, stored }: Found,
  content: ArtifactMember,
  options: ViewOptions,
  nesting = Nesting.outermost(options.maxViewBytes),
): Promise<View> {
  const source = await nesting.unwrap(content, options.signal);
  const view = await makeView(source, options, nesting.unwrapped(source.data.length));
  if (view.text === undefined)
    return { ...stored, problem: view.problem, mayBeReadLater: view.mayBeReadLater };
  return {
    ...view,
    format: view.format ? `${view.format} in ${format}` : format,
    raw: stored,
    isJson: false,
  };
}

async function containerView(
  { format, read, stored, size }: Found,
  { readers, maxViewBytes, signal }: ViewOptions,
  nesting = Nesting.outermost(maxViewBytes),
): Promise<View> {
  const { members, parts } = await readMembers(read, nesting, signal, (source, inner, stop) =>
    makeView(source, { readers, maxViewBytes, signal: stop }, inner),
  );
  const view = await inTurns(readerView(format, joinMembers(read, parts), stored), signal);
  return {
    ...view,
    members: { ...members, readers, maxViewBytes },
    isLossy: view.isLossy || parts.some(({ isLossy }) => isLossy),
    mayBeReadLater: parts.some(({ mayBeReadLater }) => mayBeReadLater),
    heldBytes: view.heldBytes + size,
  };
}

/** One value or a run of them, with no prose. */
function isPlainJson(view: View): boolean {
  if (view.isJson) return true;
  return view.root()?.isSequence === true && !view.notes.some((note) => note.startsWith(AROUND_JSON));
}

/** The view of JSON that has a bare `NaN` or `Infinity`. Its text stays as it was written. */
function* withNonFiniteRead(stored: View): Steps<View | undefined> {
  const { text, isLossy } = stored;
  if (text === undefined || !mayHoldNonFinite(text) || stored.hasValue) return undefined;
  const { json, note } = withNonFiniteAsNull(text);
  const own = yield* textView({ text: json }, {});
  if (!own.hasValue) return undefined;
  const notes = [...(isLossy ? stored.notes.slice(0, 1) : []), note, ...own.notes];
  return {
    ...own,
    text,
    format: 'JSON',
    isLossy,
    isJson: false,
    notes,
    heldBytes: own.heldBytes + stored.heldBytes,
  };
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
    heldBytes: 0,
    shape: () => shapeOf(undefined, () => undefined),
  };
}

/** @param problem Why the text is not to be parsed, if it is not. */
function* textView(
  { text, invalidAs }: DecodedText,
  { value: given, mediaType = '' }: Partial<ViewSource>,
  problem?: string,
): Steps<View> {
  const canParse = problem === undefined;
  const isGiven = typeof given === 'object' && given !== null && opensStructure(text);
  const isList = /ndjson|jsonl/i.test(mediaType);
  const found = canParse && !isGiven ? yield* locateJson(text, isList) : undefined;
  // The preview of a given value needs no scan of its text.
  const located = once(() => (canParse && isGiven ? atOnce(locateJson(text, isList)) : found));
  let isJson = isGiven;
  if (!isGiven && opensStructure(text)) {
    isJson = canParse
      ? found?.isWhole === true
      : (yield* scanInSteps(text, startOfContent(text))) === text.trimEnd().length;
  }
  const syntaxNotes = once(() => notesOnBrokenJson(text));
  const totalNotes = once(() => notesOnTotals(text, () => located()?.root));
  const decodingNotes = notesOnDecoding({ invalidAs });
  return {
    text,
    problem,
    isLossy: invalidAs !== undefined,
    isJson,
    get heldBytes() {
      return memoryOf(text) + (found?.root.indexBytes ?? 0);
    },
    get hasValue() {
      return canParse && (isGiven || located() !== undefined);
    },
    get notes() {
      if (canParse && !isGiven && !located()) return [...decodingNotes, ...syntaxNotes()];
      const prose = isGiven ? '' : located()?.prose.join(' ');
      return [...decodingNotes, ...(prose ? [`${AROUND_JSON} ${prose}`] : []), ...totalNotes()];
    },
    root: () => located()?.root,
    shape: () => shapeOf(isGiven && canParse ? given : undefined, () => located()?.root),
  };
}

function* readerView(format: string, read: ArtifactView, stored: View): Steps<View> {
  const { text, notes = [], outline } = read;
  if (typeof text !== 'string') throw new Error(`The ${format} reader gave no text.`);
  const value = read.json === undefined ? read.value : undefined;
  const json = value === undefined ? read.json : exactJson(value).json;
  // What a reader leaves may be JSON, such as a command's output without its colours.
  const own = yield* textView({ text: json ?? text }, {});
  const raw = text === stored.text ? undefined : stored;
  // A reader may have decoded the bytes in another charset, such as the one that a page names.
  const isLossy = stored.isLossy && (text.includes('\ufffd') || json?.includes('\ufffd') === true);
  return {
    text,
    format,
    outline,
    raw,
    heldBytes: own.heldBytes + (json === undefined ? 0 : memoryOf(text)) + (raw?.heldBytes ?? 0),
    // A reader that decodes untyped bytes writes the note itself.
    isLossy: isLossy || notes.some(isNoteOnDecoding),
    isJson: false,
    hasValue: json !== undefined || own.hasValue,
    notes: [...(isLossy ? stored.notes.slice(0, 1) : []), ...notes, ...(json ? [] : own.notes)],
    root: () => own.root(),
    shape: () => own.shape(),
  };
}

/** An engine keeps a string in one byte a character if it is all Latin-1, and otherwise in two. */
function memoryOf(text: string): number {
  return text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
}
