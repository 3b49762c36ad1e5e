/** Turns code as a model writes it into a function that returns its result. */
import { DROPPED_ERROR_HELPERS, loggingDroppedErrors } from './dropped-errors.js';
import { Fault, type Place } from './report.js';
import { isFunction, nodesIn, parseCode, variablesIn, type Insertion } from './syntax.js';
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
  const results = finalExpressions(tree);
  const insertions = [...results.flatMap(returning), ...loggingDroppedErrors(tree, results)];
  let body = source;
  for (const { at, text } of insertions.sort((a, b) => a.at - b.at).reverse())
    body = body.slice(0, at) + text + body.slice(at);
  return `(async (${DROPPED_ERROR_HELPERS}) => {\n${body}\n})`;
}

/** A function without parameters is called. */
function returning({ start, expression }: ExpressionStatement): Insertion[] {
  const insertions = [{ at: start, text: 'return ' }];
  if (isFunction(expression) && expression.params.length === 0)
    insertions.push({ at: expression.start, text: '(' }, { at: expression.end, text: ')()' });
  return insertions;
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
