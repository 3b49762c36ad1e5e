import { once, WeakMemo } from '../base/once.js';
import { partAt } from './select.js';
import type { JsonNode } from './json/node.js';
import type { JsonPart } from './json/pointer.js';
import type { View } from './view.js';

/**
 * The part of an artifact that one call reads or searches: the view's whole text, or the value that a path selects.
 */
export interface Passage {
  /**
   * Returns the text to read. A selected string is given unquoted, and a selected array has one element on each line.
   */
  text(): string;
  /**
   * If the passage is a JSON array or object, returns its source text, the offset of that text in the whole document,
   * and the parsed value. Otherwise returns `undefined`.
   */
  json(): { readonly source: string; readonly start: number; readonly part: JsonPart } | undefined;
}

/**
 * Caches the last passage of each view. Resolving the path again for every page would make paging take quadratic time.
 */
const lastPassage = new WeakMemo<View, { readonly path?: string; readonly passage: Passage }>();

export function passageOf(view: View, path: string | undefined): Passage {
  const last = lastPassage.get(view);
  if (last && last.path === path) return last.passage;
  // Some models fill in every optional argument, so for a view with no JSON value, "" and "/" mean the whole text.
  const isWhole = path === undefined || ((path === '' || path === '/') && !view.hasValue);
  const passage = isWhole ? wholePassage(view) : passageAt(partAt(view, path));
  lastPassage.set(view, { path, passage });
  return passage;
}

/** Returns a passage that treats `text` as plain text, even if it is valid JSON. */
export function plainPassage(text: string): Passage {
  return { text: () => text, json: () => undefined };
}

function wholePassage(view: View): Passage {
  const text = view.text!;
  return {
    text: () => text,
    json: once(() => {
      const node = view.root();
      const textIsJsonSource = node?.hasMembers && node.document.text === text;
      return textIsJsonSource ? { source: text, start: 0, part: { node, pointer: '' } } : undefined;
    }),
  };
}

function passageAt({ node, pointer }: JsonPart): Passage {
  return {
    text: once(() => textOf(node)),
    json: once(() => {
      const value = node.inner ?? node;
      if (!value.hasMembers) return undefined;
      const { document, start, end } = value;
      return { source: document.text.slice(start, end), start, part: { node: value, pointer } };
    }),
  };
}

function textOf(node: JsonNode): string {
  if (node.kind === 'string') return node.string;
  if (node.kind !== 'array') return node.json;
  const lineAt = (position: number): string => node.childAt(position).json.replace(/[\r\n]\s*/g, '');
  return Array.from({ length: node.size }, (_, position) => lineAt(position)).join('\n') || '[]';
}
