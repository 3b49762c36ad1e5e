/** Turns code as a model writes it into a function that returns its result. */
import { Fault, type Place } from './report.js';
import { nodesIn, parseCode, variablesIn } from './syntax.js';
import { getLineInfo, type AnyNode, type ExpressionStatement, type Program } from 'acorn';

/** What a line has where the parser stops at an annotation, a cast, a `!`, a declaration or a type argument. */
const TYPESCRIPT_AT_ERROR = /^(?:\??:|!(?!=)|(?:as|satisfies|implements)\s|enum\s)/;
const TYPESCRIPT_IN_LINE =
  /\b(?:interface|type)\s+[A-Z]\w*|\w<[\w\s,|[\]<>]+>\(|\b(?:private|public|readonly)\s+\w/;

/** Line 1 of the code is line 2 of the program. Throws a `Fault` for code that should not run. */
export function toProgram(code: string): string {
  const { source, tree } = parseOrExplain(code);
  refuseUncalledFunction(tree);
  refuseLongIntegers(tree, source);
  let body = source;
  for (const { start, end, expression } of finalExpressions(tree).reverse()) {
    const statement =
      isFunction(expression) && expression.params.length === 0
        ? `(${body.slice(expression.start, expression.end)})();`
        : body.slice(start, end);
    body = `${body.slice(0, start)}return ${statement}${body.slice(end)}`;
  }
  return `(async () => {\n${body}\n})`;
}

function parseOrExplain(code: string): ReturnType<typeof parseCode> {
  try {
    return parseCode(code);
  } catch (error) {
    const place = (error as { loc?: Place }).loc;
    const line = (place && code.split('\n')[place.line - 1]) ?? '';
    const isTyped =
      TYPESCRIPT_AT_ERROR.test(line.slice(place?.column)) || TYPESCRIPT_IN_LINE.test(line.slice(0, 500));
    const advice = isTyped ? '\nWrite plain JavaScript, without TypeScript types.' : '';
    throw new Fault(String(error) + advice, place);
  }
}

function isFunction(node: AnyNode | null | undefined): node is Extract<AnyNode, { params: unknown }> {
  return !!node && 'params' in node;
}

/** Code that ends by declaring a function which nothing uses would do nothing, and seem to have worked. */
function refuseUncalledFunction(tree: Program): void {
  const last = tree.body.findLast(({ type }) => type !== 'EmptyStatement');
  const declarator = last?.type === 'VariableDeclaration' ? last.declarations.at(-1) : undefined;
  const declared = declarator?.init ?? last;
  if (!isFunction(declared)) return;
  const id = declarator?.id ?? declared.id;
  if (id?.type !== 'Identifier' || variablesIn(tree).filter((name) => name === id.name).length > 1) return;
  const hasResult =
    finalExpressions(tree).length > 0 || tree.body.some(({ type }) => type === 'ReturnStatement');
  if (declared.async || !hasResult)
    throw new Fault(`Nothing ran, because ${id.name} is never called: end the code with await ${id.name}().`);
}

/** As a number, an id past 2^53 is rounded, and then equals its neighbours or nothing. */
function refuseLongIntegers(tree: Program, source: string): void {
  for (const node of nodesIn(tree)) {
    if (node.type !== 'Literal' || typeof node.value !== 'number' || Number.isSafeInteger(node.value))
      continue;
    const numeral = node.raw!.replaceAll('_', '');
    if (!/^(?:\d+$|0[box])/i.test(numeral)) continue;
    const digits = BigInt(numeral);
    throw new Fault(
      `${node.raw} is past 2^53, so a number would round it. In the data such an integer is a string: ` +
        `write "${digits}", or ${digits}n to calculate with BigInt(value).`,
      getLineInfo(source, node.start),
    );
  }
}

/** The expression statements that the code can end on, in order. */
function finalExpressions(node: AnyNode | null | undefined): ExpressionStatement[] {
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
