export const JSON_TYPES = ['application/json', '*+json'];

/** Resolves to `undefined` for what is not JSON. */
export async function jsonIn(payload: Blob): Promise<unknown> {
  return parseJson(await payload.text());
}

export function parseJson(text: string): unknown {
  try {
    // Where the browser gives a number's source, one that a double would round keeps its digits.
    return /\d{16}/.test(text) ? JSON.parse(text, keepDigits) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? '';
  return /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? source : value;
}

/** Unlike a blob's URL it has no origin, so an SVG runs no script on ours even in a tab of its own. */
export function dataUrlOf(payload: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(payload);
  });
}
