/**
 * Checks that also know a value from another realm. Jest runs this code in a `vm` context, where what Node itself makes,
 * such as an error of `fs` or the result of `structuredClone`, fails `instanceof`.
 */

/** `instanceof`, for a built-in class. */
export function isInstance<Instance>(
  value: unknown,
  builtIn: abstract new (...args: never[]) => Instance,
): value is Instance {
  if (value instanceof builtIn) return true;
  const isForeign = typeof value === 'object' && !(value instanceof Object);
  return isForeign && Object.prototype.toString.call(value) === `[object ${builtIn.name}]`;
}

export function isError(value: unknown): value is Error {
  return isInstance(value, Error) || value instanceof DOMException;
}

/** An object of no class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
