import type { Node } from 'jsonc-parser';
import { getStaticTOMLValue, parseTOML, type AST, type ParseError } from 'toml-eslint-parser';
import { members, withoutMark } from './nodes.js';

type Range = readonly [start: number, end: number];
type Key = AST.TOMLBare | AST.TOMLQuoted;

/** A table's header, or a key and value on a line of their own. */
export interface Statement {
  readonly range: Range;
  readonly isHeader: boolean;
  /** The table that the header opens, or the value. */
  readonly node: Node;
}

/** Reads TOML as the tree that the same data would have in JSON. A table that no braces enclose has no length. */
export function tomlTree(text: string): { root: Node; statements: Statement[] } {
  const root = tableAt(0);
  const statements: Statement[] = [];
  function addLine(table: Node, pair: AST.TOMLKeyValue): void {
    statements.push({ range: pair.range, isHeader: false, node: addPair(table, pair) });
  }
  for (const item of parse(text).body[0].body) {
    if (item.type === 'TOMLKeyValue') {
      addLine(root, item);
      continue;
    }
    const header: Range = [item.range[0], text.indexOf(']', item.key.range[1]) + 1];
    const table = item.resolvedKey.reduce((parent, name) => tableIn(parent, String(name), header), root);
    statements.push({ range: header, isHeader: true, node: table });
    for (const pair of item.body) addLine(table, pair);
  }
  return { root, statements };
}

/** An error gives a line number and never the text there, which may be a secret. */
function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(withoutMark(text), { tomlVersion: '1.1' });
  } catch (cause) {
    throw new Error(`it is not TOML: see line ${(cause as ParseError).lineNumber}.`, { cause });
  }
}

const span = ([start, end]: Range): { offset: number; length: number } => ({
  offset: start,
  length: end - start,
});
const nameOf = (key: Key): string => (key.type === 'TOMLBare' ? key.name : key.value);
const tableAt = (offset: number): Node => ({ type: 'object', offset, length: 0, children: [] });

function adopt(parent: Node, child: Node): Node {
  parent.children!.push(Object.assign(child, { parent }));
  return child;
}

function addProperty(table: Node, name: string, whole: Range, key: Range, value: Node): Node {
  const property = adopt(table, { type: 'property', ...span(whole), children: [] });
  adopt(property, { type: 'string', ...span(key), value: name });
  return adopt(property, value);
}

function tableIn(parent: Node, name: string, range: Range): Node {
  const known = members(parent).find(([key]) => key === name);
  return known?.[1] ?? addProperty(parent, name, range, range, tableAt(range[0]));
}

function addPair(table: Node, { key: { keys }, value, range }: AST.TOMLKeyValue): Node {
  const last = keys.at(-1)!;
  const parent = keys.slice(0, -1).reduce((outer, key) => tableIn(outer, nameOf(key), range), table);
  return addProperty(parent, nameOf(last), range, last.range, nodeOf(value));
}

function nodeOf(content: AST.TOMLContentNode): Node {
  if (content.type === 'TOMLValue') {
    const value: unknown = getStaticTOMLValue(content);
    const type = content.kind === 'string' || content.kind === 'boolean' ? content.kind : 'number';
    return { type, ...span(content.range), value };
  }
  const type = content.type === 'TOMLArray' ? 'array' : 'object';
  const node: Node = { type, ...span(content.range), children: [] };
  if (content.type === 'TOMLArray') for (const element of content.elements) adopt(node, nodeOf(element));
  else for (const pair of content.body) addPair(node, pair);
  return node;
}
