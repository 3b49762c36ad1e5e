import type { Core } from './guest-stubs.js';

/** `structuredClone`, for the types of the language. */
export function clonePart(core: Core): Record<string, unknown> {
  const { Array, ArrayBuffer, DataView, Date, Error, Map, Object, RegExp, Set, TypeError } = core;
  const ERRORS = ['EvalError', 'RangeError', 'ReferenceError', 'SyntaxError', 'TypeError', 'URIError'];
  const typeOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);
  const construct = (type: string, ...args: unknown[]): object =>
    new (core[type as keyof Core] as new (...args: unknown[]) => object)(...args);

  function refuse(value: unknown): never {
    throw Object.assign(new Error(`A ${typeOf(value)} could not be cloned.`), { name: 'DataCloneError' });
  }

  function clone(value: unknown, clones: Map<unknown, object>): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') refuse(value);
    if (typeof value !== 'object' || value === null) return value;
    if (clones.has(value)) return clones.get(value);
    const copyOf = (member: unknown): unknown => clone(member, clones);
    const copy = withoutMembers(value, copyOf);
    clones.set(value, copy);
    if (value instanceof Map)
      value.forEach((item, key) => (copy as typeof value).set(copyOf(key), copyOf(item)));
    else if (value instanceof Set) value.forEach((item) => (copy as typeof value).add(copyOf(item)));
    else if (value instanceof Error) {
      for (const key of ['stack', 'cause'] as const)
        if (key in value)
          Object.defineProperty(copy, key, { value: copyOf(value[key]), writable: true, configurable: true });
    } else if (Array.isArray(value) || typeOf(value) === 'Object') {
      // Not by assignment, which would take a key `__proto__` as the prototype.
      for (const [key, item] of Object.entries(value))
        Object.defineProperty(copy, key, {
          value: copyOf(item),
          writable: true,
          enumerable: true,
          configurable: true,
        });
    }
    return copy;
  }

  function withoutMembers(value: object, copyOf: (member: unknown) => unknown): object {
    const type = typeOf(value);
    if (type === 'Object') return {};
    if (Array.isArray(value)) return new Array<unknown>(value.length);
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value.source, value.flags);
    if (value instanceof Error)
      return construct(ERRORS.includes(value.name) ? value.name : 'Error', value.message);
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (ArrayBuffer.isView(value)) {
      const length = value instanceof DataView ? value.byteLength : (value as Uint8Array).length;
      return construct(type, copyOf(value.buffer), value.byteOffset, length);
    }
    return ['BigInt', 'Boolean', 'Number', 'String'].includes(type)
      ? (Object(value.valueOf()) as object)
      : refuse(value);
  }

  return {
    structuredClone(value: unknown, options?: StructuredSerializeOptions): unknown {
      if (options?.transfer?.length)
        throw new TypeError('The transfer option is not supported. Leave it out.');
      return clone(value, new Map());
    },
  };
}
