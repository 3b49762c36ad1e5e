/** Reads code as a model writes it. */
import { parse, tokenizer, tokTypes, type AnyNode, type Options, type Program } from 'acorn';

const SYNTAX: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowHashBang: false,
};

/** The code as valid JavaScript, with each line at its number. Throws acorn's `SyntaxError`, which has a `loc`. */
export function parseCode(code: string): { readonly source: string; readonly tree: Program } {
  const source = withFinalObjectInParentheses(withoutFence(code));
  return { source, tree: parse(source, SYNTAX) };
}

/** Text to add to the code. It has no line break, so each line keeps its number. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

export function isFunction(node: AnyNode | null | undefined): node is Extract<AnyNode, { params: unknown }> {
  return !!node && 'params' in node;
}

export function identifiersIn(code: string): string[] | undefined {
  try {
    return [...new Set(variablesIn(parseCode(code).tree))];
  } catch {
    return undefined;
  }
}

/** A name for each place where a variable is declared or used. */
export function variablesIn(tree: Program): string[] {
  return nodesIn(tree).flatMap((node) => (node.type === 'Identifier' ? [node.name] : []));
}

/** Every node but the names of properties and labels. */
export function nodesIn(tree: Program): AnyNode[] {
  const nodes: AnyNode[] = [tree];
  for (const node of nodes) {
    const isComputed = 'computed' in node && node.computed;
    for (const [field, value] of Object.entries(node)) {
      const isName = ['key', 'property', 'label', 'meta'].includes(field) && !isComputed;
      for (const child of [value].flat() as (Partial<AnyNode> | null | undefined)[])
        if (child?.type && !(isName && child.type === 'Identifier')) nodes.push(child as AnyNode);
    }
  }
  return nodes;
}

/** Models write code inside a Markdown fence. Each line keeps its number. */
function withoutFence(code: string): string {
  const fenced = /^(\s*)```\w*(\r?\n.*\n)```\s*$/s.exec(code);
  return fenced ? fenced[1]! + fenced[2]! : code;
}

/** To JavaScript, a `{ a, b }` that stands alone is a block. At the end of a query it is meant as an object. */
function withFinalObjectInParentheses(code: string): string {
  let [start, end, depth] = [0, 0, 0];
  try {
    for (const token of tokenizer(code, SYNTAX)) {
      if (token.type === tokTypes.braceL || token.type === tokTypes.dollarBraceL) {
        if (depth++ === 0) start = token.start;
      } else if (token.type === tokTypes.braceR) depth--;
      if (token.type !== tokTypes.semi) end = token.type === tokTypes.braceR ? token.end : 0;
    }
    if (end === 0) return code;
    const before = code.slice(0, start);
    // This throws if the braces belong to what precedes them, as after `if (x)`.
    const previous = parse(before, SYNTAX).body.at(-1);
    if (previous?.type === 'ReturnStatement' && !previous.argument) return code;
    const rewritten = `${before};(${code.slice(start, end)})${code.slice(end)}`;
    parse(rewritten, SYNTAX);
    return rewritten;
  } catch {
    return code;
  }
}
