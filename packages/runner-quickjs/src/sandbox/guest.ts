/**
 * What runs inside QuickJS before the model's code. Each function here is sent as its source, so it can use nothing
 * else of this module. Each keeps the built-ins that it needs, as an input may take their names.
 */

/** @param onPromise Gives what to write in a promise's place. */
export type Write = (value: unknown, onPromise?: (promise: Promise<unknown>) => unknown) => string;

/** Makes the function that writes a value as the agent writes a tool's result, but keeps NaN apart from null. */
export function makeWriter(toBase64: (bytes: ArrayBufferLike) => string): Write {
  const { Array, ArrayBuffer, Date, Error, JSON, Map, Number, Object, Promise, RegExp, Set } = globalThis;
  const { String, Symbol, Uint8Array } = globalThis;

  function tame(value: object): unknown {
    if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) return value;
    if (value instanceof Map) {
      const names = new Set([...value.keys()].filter((key) => Object(key) !== key).map(String));
      return names.size === value.size ? Object.fromEntries(value) : [...value];
    }
    if (value instanceof RegExp) return String(value);
    if (value instanceof Error) return { ...value, name: value.name, message: value.message };
    if (value instanceof ArrayBuffer) return toBase64(value);
    if (value instanceof Uint8Array) return toBase64(value.slice().buffer);
    return Symbol.iterator in value ? Array.from(value as Iterable<unknown>) : value;
  }

  return (result, onPromise = () => '[Promise: await it]') => {
    if (Object(result) !== result && typeof result !== 'bigint') return String(result);
    // The objects that are being written, outermost first, and what each was made from.
    const holders: unknown[] = [];
    const sources: unknown[] = [];
    function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
      if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
      if (typeof value === 'bigint') return String(value);
      if (typeof value !== 'object') return value;
      if (value === null) return this[key] instanceof Date ? 'Invalid Date' : null;
      if (value instanceof Promise) {
        const source = onPromise(value) as { toJSON?: () => unknown } | undefined;
        const json = typeof source?.toJSON === 'function' ? source.toJSON() : source;
        if (Object(json) !== json) return replace.call({ [key]: source }, key, json);
        return replace.call(this, key, json);
      }
      holders.length = sources.length = holders.lastIndexOf(this) + 1;
      if (sources.includes(value)) return '[Circular]';
      sources.push(value);
      holders.push(tame(value));
      return holders.at(-1);
    }
    return JSON.stringify(result, replace) ?? String(result);
  };
}

/** Makes the function that gives a value's shape, such as `{ rows: Array(2) of { id: number } }`, from a sample. */
export function makeDescriber(): (value: unknown) => string {
  const { Array, JSON, Math, Object, Set, Uint8Array } = globalThis;
  const [SAMPLES, MAX_FIELDS, MAX_DEPTH] = [20, 20, 4];

  function sample<Item>(items: Item[]): Item[] {
    if (items.length <= SAMPLES) return items;
    const step = (items.length - 1) / (SAMPLES - 1);
    return Array.from({ length: SAMPLES }, (_, index) => items[Math.round(index * step)]!);
  }

  function ofRecords(records: Record<string, unknown>[], depth: number): string {
    if (depth >= MAX_DEPTH) return '{…}';
    const keys = [...new Set(records.flatMap((record) => Object.keys(record).slice(0, 5 * MAX_FIELDS)))];
    if (keys.length >= 5 * MAX_FIELDS) {
      const values = sample(Object.values(records[0]!));
      return `{ [many keys, such as ${JSON.stringify(keys[0])}]: ${ofAll(values, depth + 1)} }`;
    }
    const fields = keys.slice(0, MAX_FIELDS).map((key) => {
      const values = records.filter((record) => Object.hasOwn(record, key)).map((record) => record[key]);
      return `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${ofAll(values, depth + 1)}`;
    });
    return `{ ${fields.join(', ')}${keys.length > MAX_FIELDS ? ', …' : ''} }`;
  }

  function ofArrays(arrays: unknown[][], depth: number): string {
    const name = arrays.length === 1 ? `Array(${arrays[0]!.length})` : 'Array';
    const items = depth < MAX_DEPTH ? sample(arrays.flatMap(sample)) : [];
    return items.length > 0 ? `${name} of ${ofAll(items, depth + 1)}` : name;
  }

  function ofAll(values: unknown[], depth: number): string {
    const groups = Object.groupBy(values, (value) =>
      value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value,
    );
    const shapes = Object.entries(groups).map(([type, group]) => {
      if (type === 'array') return ofArrays(group as unknown[][], depth);
      return type === 'object' ? ofRecords(group as Record<string, unknown>[], depth) : type;
    });
    return shapes.join('|');
  }

  return (value) => {
    if (value instanceof Uint8Array) return `Uint8Array(${value.length})`;
    if (typeof value !== 'string') return ofAll([value], 0);
    return `string of ${value.length} characters, starting ${JSON.stringify(value.slice(0, 60))}`;
  };
}

/** What the host calls. Text crosses in both directions as JSON, because the bindings would cut it at a NUL. */
interface Guest {
  toValue(data: string | ArrayBuffer): unknown;
  /** Returns the variable's shape. */
  define(name: string, value: unknown): string;
  /** The result's text, its length if that is past `maxChars`, or null if there is no result. */
  writeResult(result: unknown, maxChars: number): string;
  /** The message and the stack. */
  explain(thrown: unknown): string;
  seedRandom(seed: number): void;
}

/**
 * Also installs `console`.
 *
 * @param outcomeOf Returns a settled promise's value, or throws its error.
 */
export function makeGuest(
  write: Write,
  describe: (value: unknown) => string,
  print: (json: string) => void,
  outcomeOf: (promise: Promise<unknown>) => unknown,
): Guest {
  const { Error, JSON, Math, Reflect, String, TypeError, Uint8Array } = globalThis;
  const global = globalThis;
  const log = (...values: unknown[]): void =>
    print(
      JSON.stringify(
        values.map((value) => (value instanceof Error ? String(value) : write(value))).join(' '),
      ),
    );
  Reflect.set(global, 'console', { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });

  return {
    toValue: (data): unknown => (typeof data === 'string' ? JSON.parse(data) : new Uint8Array(data)),
    define(name: string, value: unknown): string {
      if (
        !Reflect.defineProperty(global, JSON.parse(name) as string, {
          value,
          writable: true,
          configurable: true,
        })
      )
        throw new TypeError(`An input cannot be called ${name}. Give it another name.`);
      return JSON.stringify(describe(value));
    },
    writeResult(result: unknown, maxChars: number): string {
      if (typeof result === 'function') throw new TypeError('The result is a function. Call it.');
      const text = result === undefined ? null : write(result, outcomeOf);
      return JSON.stringify(text && text.length > maxChars ? text.length : text);
    },
    explain(thrown: unknown): string {
      return JSON.stringify(
        thrown instanceof Error
          ? { message: String(thrown), stack: String(thrown.stack) }
          : { message: `Thrown: ${write(thrown)}`, stack: '' },
      );
    },
    seedRandom(seed: number): void {
      // The generator known as Mulberry32.
      let state = seed;
      Math.random = () => {
        state = (state + 0x6d2b79f5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
      };
    },
  };
}
