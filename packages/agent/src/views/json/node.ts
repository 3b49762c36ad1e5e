import { mayHoldLongInteger } from './long-integers.js';
import { afterKey, emptyIndex, endOfString, INDEXED_CHARS, scanValue, skipSpace } from './scan.js';
import { countBelow } from './sorted.js';
import type { JsonIndex } from './scan.js';

export interface JsonDocument extends JsonIndex {
  readonly text: string;
}

type JsonKind = 'array' | 'object' | 'string' | 'literal';

const KINDS: Readonly<Record<string, JsonKind>> = { '[': 'array', '{': 'object', '"': 'string' };

/** A value within valid JSON text. Its parts are found by offset, so reaching one parses nothing else. */
export class JsonNode {
  readonly kind: JsonKind;
  readonly end: number;
  /** Where each member begins, and last, where the node ends. */
  #offsets?: ArrayLike<number>;
  readonly isSequence: boolean;
  /** Held weakly, since a child keeps copies of its text. */
  #longChildren?: Map<number, WeakRef<JsonNode>>;
  #string?: string;
  #inner?: JsonNode | null;

  /** With `sequence`, it is the array of the values that begin there; the last offset is where they end. */
  constructor(
    readonly document: JsonDocument,
    readonly start: number,
    sequence?: readonly number[],
  ) {
    const offsets = sequence ?? document.members.get(start);
    this.#offsets = offsets;
    this.isSequence = sequence !== undefined;
    this.kind = sequence ? 'array' : (KINDS[document.text[start]!] ?? 'literal');
    this.end = offsets?.[offsets.length - 1] ?? scanValue(document.text, start);
  }

  /** The value, if that is all that the text holds. */
  static of(text: string): JsonNode | undefined {
    const document = { text, ...emptyIndex() };
    const start = startOfContent(text);
    return scanValue(text, start, document) === text.trimEnd().length
      ? new JsonNode(document, start)
      : undefined;
  }

  get length(): number {
    return this.end - this.start;
  }

  get hasMembers(): boolean {
    return this.kind === 'array' || this.kind === 'object';
  }

  /** How many members it has. */
  get size(): number {
    return this.#memberOffsets().length - 1;
  }

  /** About how much memory the offsets of its document take. */
  get indexBytes(): number {
    const { members, longIntegers } = this.document;
    const numbers = longIntegers.length + (this.isSequence ? this.size : 0);
    return [...members.values()].reduce((sum, { byteLength }) => sum + byteLength, 8 * numbers);
  }

  /** Its JSON, as it was written. */
  get json(): string {
    return this.#write((node) => this.document.text.slice(node.start, node.end));
  }

  /** Its JSON, with each integer past 2^53 in quotes. */
  get safeJson(): string {
    const { text, longIntegers } = this.document;
    return this.#write(({ start, end }) => {
      const pieces: string[] = [];
      let copied = start;
      for (const at of longIntegers.slice(countBelow(longIntegers, start), countBelow(longIntegers, end))) {
        const after = scanValue(text, at);
        pieces.push(text.slice(copied, at), text.slice(at, after));
        copied = after;
      }
      pieces.push(text.slice(copied, end));
      return pieces.join('"');
    });
  }

  /** The offset of its first integer past 2^53. */
  get longIntegerOffset(): number | undefined {
    const { longIntegers } = this.document;
    const offset = longIntegers[countBelow(longIntegers, this.start)];
    return offset !== undefined && offset < this.end ? offset : undefined;
  }

  /** What a string says. */
  get string(): string {
    return (this.#string ??= JSON.parse(this.json) as string);
  }

  /** The array or object in a string that holds JSON. */
  get inner(): JsonNode | undefined {
    if (this.kind !== 'string') return undefined;
    if (this.#inner === undefined) this.#inner = structureIn(this.string) ?? null;
    return this.#inner ?? undefined;
  }

  keyAt(position: number): string {
    if (this.kind === 'array') return String(position);
    const { text } = this.document;
    const start = this.#memberOffsets()[position]!;
    const quoted = text.slice(start, endOfString(text, start));
    return quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);
  }

  childAt(position: number): JsonNode {
    const known = this.#longChildren?.get(position)?.deref();
    if (known) return known;
    const offset = this.#memberOffsets()[position]!;
    const start = this.kind === 'object' ? afterKey(this.document.text, offset) : offset;
    const child = new JsonNode(this.document, start);
    if (child.length >= INDEXED_CHARS) (this.#longChildren ??= new Map()).set(position, new WeakRef(child));
    return child;
  }

  /** Parses an array's items from this position on, in one go. It gives none where the first is long or the last. */
  parseShortItems(position: number): unknown[] {
    const offsets = this.#memberOffsets();
    const start = offsets[position]!;
    const end = offsets[this.positionOf(start + INDEXED_CHARS)]!;
    // The items end with a comma, which needs one more after it.
    return (JSON.parse(`[${this.document.text.slice(start, end)}0]`) as unknown[]).slice(0, -1);
  }

  /** Of a key that is there twice, the last counts, as in `JSON.parse`. */
  child(key: string): JsonNode | undefined {
    if (this.kind === 'array')
      return /^(?:0|[1-9]\d*)$/.test(key) && Number(key) < this.size ? this.childAt(Number(key)) : undefined;
    const offsets = this.#memberOffsets();
    for (let position = this.size - 1; position >= 0; position--)
      if (this.#mayBeKey(offsets[position]!, key) && this.keyAt(position) === key)
        return this.childAt(position);
    return undefined;
  }

  /** The position of the member that this offset is in or follows; -1 before the first. */
  positionOf(offset: number): number {
    return Math.min(countBelow(this.#memberOffsets(), offset + 1), this.size) - 1;
  }

  /** Rules out most keys without cutting them from the text. */
  #mayBeKey(opening: number, key: string): boolean {
    const { text } = this.document;
    let same = 0;
    while (same < key.length && text.charCodeAt(opening + 1 + same) === key.charCodeAt(same)) same++;
    return same === key.length || text[opening + 1 + same] === '\\' || key.includes('\\');
  }

  #memberOffsets(): ArrayLike<number> {
    if (this.#offsets) return this.#offsets;
    const { text } = this.document;
    const offsets: number[] = [];
    let at = this.hasMembers ? skipSpace(text, this.start + 1) : this.end;
    while (at < this.end - 1) {
      offsets.push(at);
      const end = scanValue(text, this.kind === 'object' ? afterKey(text, at) : at);
      at = skipSpace(text, skipSpace(text, end) + 1);
    }
    offsets.push(this.end);
    return (this.#offsets = offsets);
  }

  #write(sourceOf: (node: JsonNode) => string): string {
    if (!this.isSequence) return sourceOf(this);
    return `[${Array.from({ length: this.size }, (_, position) => sourceOf(this.childAt(position))).join(',')}]`;
  }
}

/** Past white space and a byte order mark. */
export function startOfContent(text: string): number {
  return text.length - text.trimStart().length;
}

export function opensStructure(text: string, at = startOfContent(text)): boolean {
  return text[at] === '[' || text[at] === '{';
}

/** The array or object that this text is the JSON of. */
export function structureIn(text: string): JsonNode | undefined {
  return opensStructure(text) ? JsonNode.of(text) : undefined;
}

/** The JSON with each integer past 2^53 in quotes. Text that is not JSON is left as it is. */
export function quoteLongIntegers(json: string): string {
  return (mayHoldLongInteger(json) && JsonNode.of(json)?.safeJson) || json;
}
