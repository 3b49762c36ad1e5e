import { isBinaryPayload } from '@af/artifacts-core/payload';
import { atOnce, type Steps } from '../../base/steps.js';
import { jsonStandIn } from '../../text/result-text.js';
import { structureIn, type JsonNode } from '../json/node.js';
import { INDEXED_CHARS } from '../json/scan.js';
import { WeakMemo } from '../../base/once.js';

/** These bound a shape's memory, whatever the data. */
const MAX_DEPTH = 12;
const MAX_FIELDS = 300;
const MAX_SHAPES = 100_000;
const MEMBERS_A_STEP = 32;
/** A field with more different strings than this is not a list of choices. */
export const MAX_CHOICES = 5;

/** What all the values at one place in the data have been, such as every `rows[i].id`. */
export class Shape {
  count = 0;
  nulls = 0;
  booleans = 0;
  numbers = 0;
  longIntegers = 0;
  strings = 0;
  arrays = 0;
  objects = 0;
  /** The last number or boolean. */
  literal: unknown = undefined;
  /** The first different strings, up to one more than `MAX_CHOICES`. */
  readonly samples: string[] = [];
  items: Shape | undefined = undefined;
  /** What is in the strings that hold JSON. */
  inner: Shape | undefined = undefined;
  readonly fields = new Map<string, Shape>();
  /** The values under all the keys that `fields` has no room for. */
  rest: Shape | undefined = undefined;
  /** The last object's fields, in order. The next is likely to have the same, which saves looking them up. */
  readonly recent: Shape[] = [];

  constructor(readonly key = '') {}

  addSample(text: string): void {
    if (this.samples.length <= MAX_CHOICES && !this.samples.includes(text)) this.samples.push(text);
  }
}

const shapes = new WeakMemo<JsonNode, Shape>();

/** The shape of the given value if there is one, and otherwise of the JSON. */
export function* shapeOf(given: unknown, rootOf: () => JsonNode | undefined): Steps<Shape | undefined> {
  const ofGiven = given === undefined ? undefined : shapeOfValue(given);
  const root = ofGiven ? undefined : rootOf();
  if (!root) return ofGiven;
  const shape = shapes.get(root) ?? (yield* shapeOfJson(root));
  shapes.set(root, shape);
  return shape;
}

/** The shape of a result as it is written: a `Map` is an object, and a `Date` or a `BigInt` a string. */
function shapeOfValue(value: unknown): Shape | undefined {
  const shape = new Shape();
  try {
    new Survey().addValue(shape, value, 0);
    return shape;
  } catch {
    // The survey calls a result's getters and `toJSON` again, and they may throw this time.
    return undefined;
  }
}

/** It parses a small part at a time, so the whole value is never in memory. */
export function* shapeOfJson(node: JsonNode): Steps<Shape> {
  const shape = new Shape();
  yield* new Survey().addJson(shape, node, 0);
  return shape;
}

/** One visit to every value. */
class Survey {
  #fieldCount = 0;
  /** By depth, the objects being visited. */
  readonly #ancestors: unknown[] = Array.from({ length: MAX_DEPTH + 1 });

  *addJson(shape: Shape, node: JsonNode, depth: number): Steps<void> {
    const isExact = node.longIntegerOffset === undefined;
    if (isExact && (node.length < INDEXED_CHARS || !node.hasMembers))
      return this.addValue(shape, JSON.parse(node.json), depth);
    shape.count++;
    if (node.kind === 'array') shape.arrays++;
    else if (node.kind === 'object') shape.objects++;
    else shape.longIntegers++;
    if (depth >= MAX_DEPTH) return;
    const isPlainArray = isExact && node.kind === 'array' && !node.isSequence;
    for (let position = 0; position < node.size; position++) {
      if (isPlainArray) {
        const items = node.parseShortItems(position);
        for (const item of items) this.addValue((shape.items ??= new Shape()), item, depth + 1);
        position += items.length;
      }
      const member =
        node.kind === 'array' ? (shape.items ??= new Shape()) : this.#field(shape, node.keyAt(position));
      yield* this.addJson(member, node.childAt(position), depth + 1);
      if (isPlainArray || position % MEMBERS_A_STEP === 0) yield;
    }
  }

  addValue(shape: Shape, value: unknown, depth: number): void {
    if (typeof value === 'string') return this.#addString(shape, value, depth);
    if (typeof value === 'number') return addNumber(shape, value);
    if (typeof value === 'bigint') return this.#addString(shape, String(value), depth);
    if (typeof value === 'object' && value !== null) return this.#addObject(shape, value, depth);
    shape.count++;
    if (typeof value === 'boolean') shape.booleans++;
    else shape.nulls++;
    shape.literal = value ?? shape.literal;
  }

  #addString(shape: Shape, text: string, depth: number): void {
    shape.count++;
    shape.strings++;
    shape.addSample(text);
    const first = text[0];
    const mayHoldJson = first === '{' || first === '[' || first === ' ' || first === '\n';
    const inner = mayHoldJson && depth < MAX_DEPTH ? structureIn(text) : undefined;
    if (inner) atOnce(this.addJson((shape.inner ??= new Shape()), inner, depth + 1));
  }

  #addObject(shape: Shape, given: object, depth: number): void {
    for (let level = 0; level < depth; level++)
      if (this.#ancestors[level] === given) return this.#addString(shape, '[Circular]', depth);
    const isPlain = (given.constructor === Object || Array.isArray(given)) && !('toJSON' in given);
    const value = isPlain ? given : written(given, shape);
    if (typeof value !== 'object' || value === null) return this.addValue(shape, value, depth);

    shape.count++;
    if (Array.isArray(value)) shape.arrays++;
    else shape.objects++;
    if (depth >= MAX_DEPTH) return;
    this.#ancestors[depth] = given;
    if (!Array.isArray(value)) this.#addFields(shape, value as Record<string, unknown>, depth + 1);
    else for (const item of value) this.addValue((shape.items ??= new Shape()), item, depth + 1);
  }

  #addFields(shape: Shape, record: Record<string, unknown>, depth: number): void {
    let position = 0;
    for (const key in record) {
      const value = record[key];
      if (value === undefined || typeof value === 'function') continue;
      let field = shape.recent[position];
      if (field === undefined || field.key !== key) {
        field = this.#field(shape, key);
        if (position < MAX_FIELDS) shape.recent[position] = field;
      }
      position++;
      this.addValue(field, value, depth);
    }
  }

  #field(shape: Shape, key: string): Shape {
    const known = shape.fields.get(key);
    if (known) return known;
    if (shape.fields.size >= MAX_FIELDS || this.#fieldCount >= MAX_SHAPES)
      return (shape.rest ??= new Shape(key));
    const field = new Shape(key);
    shape.fields.set(key, field);
    this.#fieldCount++;
    return field;
  }
}

function addNumber(shape: Shape, number: number): void {
  const size = Math.abs(number);
  shape.count++;
  shape.literal = number;
  if (size <= Number.MAX_SAFE_INTEGER) shape.numbers++;
  // From 1e21 on, JSON is written with an exponent.
  else if (size < 1e21) shape.longIntegers++;
  else if (size < Infinity) shape.numbers++;
  else shape.nulls++;
}

function written(value: object, shape: Shape): unknown {
  // Writing a date is slow, and one more sample is not needed.
  if (value instanceof Date && shape.samples.length > MAX_CHOICES) return '';
  if (isBinaryPayload(value)) return '(binary)';
  const { toJSON } = value as { toJSON?: unknown };
  return jsonStandIn(typeof toJSON === 'function' ? toJSON.call(value, shape.key) : value);
}
