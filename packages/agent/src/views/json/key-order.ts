/** A string with the colon that makes it a key, or a brace. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/**
 * The keys of the first object in valid JSON, in the order in which they are written. A parsed object cannot give that
 * order, since it lists keys such as `2024` first.
 */
export function keysOfFirstObject(json: string): string[] {
  const keys: string[] = [];
  let depth = 0;
  for (const [token, string, colon] of json.matchAll(TOKEN)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) break;
    else if (colon && depth === 1) keys.push(JSON.parse(string!) as string);
  }
  return keys;
}
