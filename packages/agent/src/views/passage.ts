import { once, WeakMemo } from './once.js';
import { partAt } from './select.js';
import type { JsonNode } from './json/node.js';
import type { JsonPart } from './json/pointer.js';
import type { View } from './view.js';

/** What one call pages or searches: a view's text, or what a path selects. */
export interface Passage {
  /** A string has its own lines, and an array one element a line. */
  text(): string;
  /** Present if it is JSON: the source, where in its document that begins, and the value in it. */
  json(): { readonly source: string; readonly start: number; readonly part: JsonPart } | undefined;
}

/** Following a path again for each of its pages would make paging quadratic. */
const lastPassage = new WeakMemo<View, { readonly path?: string; readonly passage: Passage }>();

export function passageOf(view: View, path: string | undefined): Passage {
  const last = lastPassage.get(view);
  if (last && last.path === path) return last.passage;
  // Some models fill in every optional argument.
  const isWhole = path === undefined || ((path === '' || path === '/') && !view.hasValue);
  const passage = isWhole ? wholePassage(view) : passageAt(partAt(view, path));
  lastPassage.set(view, { path, passage });
  return passage;
}

/** The text as it is written, even if it is JSON. */
export function plainPassage(text: string): Passage {
  return { text: () => text, json: () => undefined };
}

function wholePassage(view: View): Passage {
  const text = view.text!;
  return {
    text: () => text,
    json: once(() => {
      const node = view.root();
      const isInText = node?.hasMembers && node.document.text === text;
      return isInText ? { source: text, start: 0, part: { node, pointer: '' } } : undefined;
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
