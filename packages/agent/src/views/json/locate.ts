import { JsonNode, opensStructure, startOfContent } from './node.js';
import { emptyIndex, INVALID, scanInSteps, skipSpace } from './scan.js';
import type { Steps } from '../../base/steps.js';

/** With more around it, the JSON is part of a text, and not what the text is about. */
const MAX_PROSE_CHARS = 2000;
const MAX_PROSE_LINES = 10;
const VALUES_A_STEP = 16;

/** A bracket that begins the text or a line, or follows a colon or a code fence. */
const OPENING = /(?<=(?:^|:|```\w*)[ \t]*)[[{]/gm;
const SURELY_JSON = /\{\s*"|\[\s*["[{]/y;

export interface LocatedJson {
  /** Several values, one after another, are an array. */
  readonly root: JsonNode;
  /** The lines around it, apart from code fences. */
  readonly prose: readonly string[];
  /** The text is this one value and nothing else. */
  readonly isWhole: boolean;
}

/**
 * The JSON that a text consists of: one value or a run of them, with at most a few lines around it.
 *
 * @param isList It is NDJSON, so even one value is a run.
 */
export function* locateJson(text: string, isList = false): Steps<LocatedJson | undefined> {
  const first = startOfContent(text);
  const scalar = opensStructure(text, first) ? undefined : JsonNode.of(text);
  if (scalar) return { root: scalar, prose: [], isWhole: true };

  let scanned = 0;
  for (const { index } of text.slice(first, first + MAX_PROSE_CHARS).matchAll(OPENING)) {
    const start = first + index;
    if (start < scanned) continue;
    const root = yield* valuesFrom(text, start, isList);
    const located = root && withProse(text, root);
    if (located) return located;
    // A part of JSON that is cut off or broken must not pass for the whole.
    if (!root && isSurelyJson(text, start)) return undefined;
    scanned = root?.end ?? scanned;
  }
  return undefined;
}

function isSurelyJson(text: string, start: number): boolean {
  SURELY_JSON.lastIndex = start;
  return SURELY_JSON.test(text);
}

function* valuesFrom(text: string, start: number, isList: boolean): Steps<JsonNode | undefined> {
  const document = { text, ...emptyIndex() };
  const starts: number[] = [];
  let end = start;
  for (let at = start; opensStructure(text, at); at = skipSpace(text, end)) {
    const after = yield* scanInSteps(text, at, document);
    if (after === INVALID) break;
    starts.push(at);
    end = after;
    if (starts.length % VALUES_A_STEP === 0) yield;
  }
  if (starts.length === 0) return undefined;
  return new JsonNode(document, start, isList || starts.length > 1 ? [...starts, end] : undefined);
}

function withProse(text: string, root: JsonNode): LocatedJson | undefined {
  const [before, after] = [text.slice(0, root.start).trim(), text.slice(root.end).trim()];
  if (before.length + after.length > MAX_PROSE_CHARS) return undefined;
  const prose = `${before}\n${after}`
    .split('\n')
    .map((line) => line.replace(/```\w*/, '').trim())
    .filter(Boolean);
  if (prose.length > MAX_PROSE_LINES || prose.join('').length > 2 * root.length) return undefined;
  // More records, after one that is broken or on a second page, are no prose. The first run must not pass for the whole.
  if (prose.some((line) => isSurelyJson(line, 0) || /^[[{]$/.test(line))) return undefined;
  return { root, prose, isWhole: !before && !after && !root.isSequence };
}
