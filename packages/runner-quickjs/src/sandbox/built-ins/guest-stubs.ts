/**
 * QuickJS lacks `Intl`, `URL` and the like, and its locale methods ignore their arguments. Stubs stand in their place, and
 * load a part at its first use. Each function in a `guest-` file is sent to QuickJS as its source.
 */

/** The language's built-ins as they were before any input or code could take their names. */
export type Core = typeof globalThis;

/** Compares two texts, given as a JSON array, faster than `ask` can. The settings must be valid for a collator. */
type Collate = (settings: string, texts: string) => number;

export interface Bridge {
  /** JSON that keeps `undefined`, `NaN`, -0, dates and BigInts. */
  readonly encode: (values: readonly unknown[]) => string;
  /** Runs an operation in Node, and throws what that throws. */
  readonly ask: <Answer>(operation: string, args: readonly unknown[], bytes?: ArrayBufferLike) => Answer;
  readonly collate: Collate;
}

/** Gives globals by their names, and methods as `Date.toLocaleString`. */
export type Part = (core: Core, bridge: Bridge) => Record<string, unknown>;

export type PartName = 'intl' | 'web' | 'clone';

export function installStubs(load: (name: PartName, core: Core) => Record<string, unknown>): void {
  const { Object, Reflect } = globalThis;
  const global = globalThis;
  const core = Object.create(null) as Core;
  for (const name of Object.getOwnPropertyNames(global)) Reflect.set(core, name, Reflect.get(global, name));
  const loaded: Partial<Record<PartName, Record<string, unknown>>> = {};
  const part = (name: PartName): Record<string, unknown> => (loaded[name] ??= load(name, core));

  function put(owner: object, key: string, value: unknown): unknown {
    Reflect.defineProperty(owner, key, { value, writable: true, configurable: true });
    return value;
  }

  function stubGlobal(partName: PartName, name: string): void {
    Object.defineProperty(global, name, {
      get: () => put(global, name, part(partName)[name]),
      set: (value) => put(global, name, value),
      configurable: true,
    });
  }

  function stubMethod(owner: { name: string; prototype: object }, name: string): void {
    put(owner.prototype, name, function stub(this: unknown, ...args: unknown[]): unknown {
      const method = part('intl')[`${owner.name}.${name}`] as (...args: unknown[]) => unknown;
      if (Reflect.get(owner.prototype, name) === stub) put(owner.prototype, name, method);
      return method.apply(this, args);
    });
  }

  stubGlobal('intl', 'Intl');
  stubGlobal('clone', 'structuredClone');
  for (const name of ['atob', 'btoa', 'TextEncoder', 'TextDecoder', 'URL', 'URLSearchParams'])
    stubGlobal('web', name);
  for (const owner of [
    Array,
    Object.getPrototypeOf(Uint8Array) as Uint8ArrayConstructor,
    BigInt,
    Date,
    Number,
  ])
    stubMethod(owner, 'toLocaleString');
  for (const name of ['toLocaleDateString', 'toLocaleTimeString', 'toString', 'toTimeString'])
    stubMethod(Date, name);
  for (const name of ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']) stubMethod(String, name);
}

/** @param native Answers with bytes, or with the JSON of an `Answer`. */
export function makeBridge(
  core: Core,
  native: (operation: string, json: string, bytes?: ArrayBufferLike) => string | ArrayBuffer,
  collate: Collate,
): Bridge {
  const { Date, Error, JSON, Number, Object, RangeError, String, TypeError, Uint8Array } = core;
  const isPlain = (value: unknown): boolean =>
    typeof value === 'string' || (Number.isFinite(value) && !Object.is(value, -0));

  function tag(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const source = this[key];
    if (source instanceof Date) return { $type: 'date', text: String(source.getTime()) };
    if (isPlain(value) || typeof value === 'object' || typeof value === 'boolean') return value;
    if (typeof value === 'function' || typeof value === 'symbol')
      throw new TypeError(`A ${typeof value} is not supported here.`);
    return { $type: typeof value, text: Object.is(value, -0) ? '-0' : String(value) };
  }

  const encode = (values: readonly unknown[]): string =>
    JSON.stringify(values, values.every(isPlain) ? undefined : tag);

  return {
    encode,
    collate,
    ask<Answer>(operation: string, args: readonly unknown[], bytes?: ArrayBufferLike): Answer {
      const answer = bytes ? native(operation, encode(args), bytes) : native(operation, encode(args));
      if (typeof answer !== 'string') return new Uint8Array(answer) as Answer;
      const { value, error } = JSON.parse(answer) as { value: Answer; error?: Error };
      if (!error) return value;
      const Type = error.name === 'TypeError' ? TypeError : error.name === 'RangeError' ? RangeError : Error;
      throw Object.assign(new Type(error.message), error);
    },
  };
}
