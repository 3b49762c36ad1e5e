/** A key as one step of a JSON Pointer. */
export function stepOfKey(key: string): string {
  return key.replaceAll('~', '~0').replaceAll('/', '~1');
}

export function keyOfStep(step: string): string {
  return step.replaceAll('~1', '/').replaceAll('~0', '~');
}

/** The keys that a pointer such as `/rows/0` or `#/rows/0` leads through. */
export function pointerKeys(pointer: string): string[] {
  return pointer.split('/').slice(1).map(keyOfStep);
}
