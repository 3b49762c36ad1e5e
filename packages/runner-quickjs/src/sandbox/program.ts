/** Turns code as a model writes it into a function that returns its result. */
import { parse, tokenizer, tokTypes, type AnyNode, type Options } from 'acorn';

const SYNTAX: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowHashBang: false,
};

/** Line 1 of the code is line 2 of the program. Throws acorn's `SyntaxError`, which has a `loc`. */
export function toProgram(code: string): string {
  let body = withFinalObjectInParentheses(withoutFence(code));
  for (const { start } of finalExpressions(parse(body, SYNTAX)).reverse())
    body = `${body.slice(0, start)}return ${body.slice(start)}`;
  return `(async () => {\n${body}\n})`;
}

/** Models write code inside a Markdown fence. Each line keeps its number. */
function withoutFence(code: string): string {
  const fenced = /^(\s*)```\w*(\r?\n.*\n)```\s*$/s.exec(code);
  return fenced ? fenced[1]! + fenced[2]! : code;
}

/** The expression statements that the code can end on, in order. */
function finalExpressions(node: AnyNode | null | undefined): AnyNode[] {
  switch (node?.type) {
    case 'ExpressionStatement':
      return [node];
    case 'Program':
    case 'BlockStatement':
      return finalExpressions(
        node.body.findLast(({ type }) => type !== 'EmptyStatement' && type !== 'FunctionDeclaration'),
      );
    case 'IfStatement':
      return [node.consequent, node.alternate].flatMap(finalExpressions);
    case 'TryStatement':
      return [node.block, node.handler?.body].flatMap(finalExpressions);
    default:
      return [];
  }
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
