import { classOf } from './binary.js';

/**
 * Called for each value that JSON would damage or cannot hold. Throw, or return what to write in its place.
 * `what` describes it ("a Map", "NaN", "a cycle") and `path` spells its place (`.rows[3].id`).
 */
export type JsonRepair = (value: unknown, found: { what: string; path: () => string }) => unknown;

/** Deeper than any real data. A cycle reaches it at once, and takes the careful route. */
const MAX_PLAIN_DEPTH = 64;

/**
 * `JSON.stringify` that damages nothing silently. It honours `toJSON` and drops `undefined` properties.
 *
 * @example
 * ```ts
 * import { writeJson } from '@af/artifacts-core/payload';
 *
 * // {"id":"9007199254740993"}
 * console.log(writeJson({ id: 9007199254740993n }, (value) => String(value)));
 * ```
 */
export function writeJson(value: unknown, repair: JsonRepair): string {
  // A replacer triples the cost, so ordinary data gets a quick look and none.
  return isPlain(value, 0) ? JSON.stringify(value) : JSON.stringify(value, watchfulReplacer(repair));
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object') {
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  }
  if (value === null) return true;
  if (depth > MAX_PLAIN_DEPTH) return false;
  if (typeof (value as { toJSON?: unknown }).toJSON === 'function') return isValidDate(value);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (!isPlain(value[index], depth + 1)) return false;
    return true;
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return false;
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined && !isPlain(member, depth + 1)) return false;
  }
  return true;
}

function isValidDate(value: object): boolean {
  return value instanceof Date && value.toJSON === Date.prototype.toJSON && !Number.isNaN(value.getTime());
}

interface Step {
  readonly segment: () => string;
  readonly original: unknown;
  readonly written: unknown;
}

function watchfulReplacer(repair: JsonRepair): (this: unknown, key: string, value: unknown) => unknown {
  const trail: Step[] = [];
  return function (key, converted) {
    while (trail.length > 0 && trail.at(-1)?.written !== this) trail.pop();
    const isRoot = trail.length === 0;
    const inArray = Array.isArray(this);
    if (converted === undefined && !inArray && !isRoot) return undefined;

    // A Buffer and an invalid Date have a `toJSON`, and it is what damages them.
    const original = (this as Record<string, unknown>)[key];
    const isDamagedByToJson =
      ArrayBuffer.isView(original) || (converted === null && classOf(original) === 'Date');
    const value = isDamagedByToJson ? original : converted;
    const isCycle = typeof original === 'object' && trail.some((step) => step.original === original);
    const what = isCycle ? 'a cycle' : oddness(value);

    const segment = (): string => (isRoot ? '' : spell(key, inArray));
    const path = (): string => trail.map((step) => step.segment()).join('') + segment();
    const written = what === undefined ? value : repair(value, { what, path });
    if (typeof written === 'object' && written !== null) trail.push({ segment, original, written });
    return written;
  };
}

function oddness(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === undefined) return 'undefined';
  const name = classOf(value);
  if (name === 'Object' || name === 'Array') return undefined;
  if (name === 'Date') return 'an invalid Date';
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}

function spell(key: string, inArray: boolean): string {
  if (inArray) return `[${key}]`;
  const shown = key.slice(0, 40);
  return /^[A-Za-z_$][\w$]*$/.test(shown) ? `.${shown}` : `[${JSON.stringify(shown)}]`;
}
