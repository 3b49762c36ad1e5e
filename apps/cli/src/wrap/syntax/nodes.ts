// A parsed file is a tree of jsonc-parser's nodes, whether it is JSON or TOML.
import type { Edit, Node } from 'jsonc-parser';

/** A key, and its value as it is to be written. */
export type Field = readonly [key: string, source: string];

/** A parsed file, with the edits that depend on its syntax. Each removal undoes its addition to the byte. */
export interface Document {
  readonly text: string;
  readonly root: Node;
  /** The field as this syntax writes it. */
  spell(field: Field): string;
  /** Adds a field after the property `sibling`. */
  addField(sibling: Node, field: Field): Edit;
  removeField(sibling: Node, property: Node): Edit[];
  /** Adds an object with these fields to the object `parent`. */
  addObject(parent: Node, name: string, fields: readonly Field[]): Edit;
  /** Removes objects that have the same parent. */
  removeObjects(objects: readonly Node[]): Edit[];
}

/** A string that both syntaxes read alike. TOML refuses a bare DEL. */
export const quote = (text: string): string => JSON.stringify(text).replaceAll('\x7f', '\\u007f');
export const list = (items: readonly string[]): string => `[${items.join(', ')}]`;

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;
export const endOf = (node: Node): number => node.offset + node.length;
/** A space in place of the byte order mark keeps every offset. */
export const withoutMark = (text: string): string => text.replace(/^\ufeff/, ' ');

/** The value under `key`. Programs disagree on what a repeated key means, so that is an error. */
export function member(text: string, object: Node | undefined, key: string): Node | undefined {
  const [first, second] = members(object).filter(([name]) => name === key);
  if (!second) return first?.[1];
  throw new Error(`"${key}" is there a second time on line ${lineAt(text, second[1].offset)}. Remove one.`);
}

export function members(object: Node | undefined): [key: string, value: Node][] {
  if (object?.type !== 'object') return [];
  return object.children!.map(({ children }) => [children![0]!.value as string, children![1]!]);
}

/** The node as it is written, escapes and all. */
export function source(text: string, node: Node): string {
  return text.slice(node.offset, endOf(node));
}

export function replace({ offset, length }: Node, content: string): Edit {
  return { offset, length, content };
}

/** The line break and indent before `offset`, if nothing else precedes it on its line. */
export function newLineBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const lineBreak = /\r\n$|[\r\n]$/.exec(text.slice(Math.max(0, start - 2), start));
  return lineBreak ? lineBreak[0] + text.slice(start, offset) : undefined;
}

export const insert = (offset: number, content: string): Edit => ({ offset, length: 0, content });
export const cut = (offset: number, end: number): Edit => ({ offset, length: end - offset, content: '' });

/** The nodes at `path`, where `*` stands for every key. Each comes with the keys that `*` matched. */
export function nodesAt(text: string, from: Node, path: readonly string[]): { node: Node; keys: string[] }[] {
  const [key, ...rest] = path;
  if (key === undefined) return [{ node: from, keys: [] }];
  if (key === '*') {
    return members(from).flatMap(([name, child]) =>
      nodesAt(text, child, rest).map(({ node, keys }) => ({ node, keys: [name, ...keys] })),
    );
  }
  const child = member(text, from, key);
  return child ? nodesAt(text, child, rest) : [];
}
