/**
 * QuickJS's bindings do not report a rejection that nothing handles, so the result would lack its part in silence. The
 * usual ways to drop a promise are found in the code instead, and their errors are logged.
 */
import { isFunction, nodesIn, type Insertion } from './syntax.js';
import type { AnyNode, Program } from 'acorn';

/** Parameters of the program, whose defaults are the helpers. */
export const DROPPED_ERROR_HELPERS =
  '$logRejection = (value) => value?.then?.(undefined, (error) => console.error("Not awaited, and failed:", error)), ' +
  '$logRejections = (callback) => function (...args) { $logRejection(callback.apply(this, args)) }';

/** @param results The statements whose values are returned, and so awaited. */
export function loggingDroppedErrors(tree: Program, results: readonly AnyNode[]): Insertion[] {
  const nodes = nodesIn(tree);
  const asyncNames = new Set(nodes.map(nameOfAsyncFunction).filter(Boolean));
  const isAsync = (node: AnyNode | undefined): boolean =>
    node?.type === 'Identifier' ? asyncNames.has(node.name) : isFunction(node) && node.async;

  return nodes.flatMap((node) => {
    if (node.type === 'CallExpression' && methodOf(node.callee) === 'forEach' && isAsync(node.arguments[0]))
      return wrap('$logRejections', node.arguments[0]!);
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return [];
    const { callee } = node.expression;
    const dropsPromise = !results.includes(node) && (isAsync(callee) || methodOf(callee) === 'then');
    return dropsPromise ? wrap('$logRejection', node.expression) : [];
  });
}

function nameOfAsyncFunction(node: AnyNode): string | undefined {
  if (node.type !== 'FunctionDeclaration' && node.type !== 'VariableDeclarator') return undefined;
  const value = node.type === 'VariableDeclarator' ? node.init : node;
  return isFunction(value) && value.async && node.id?.type === 'Identifier' ? node.id.name : undefined;
}

function methodOf(callee: AnyNode): string | undefined {
  const isNamed = callee.type === 'MemberExpression' && !callee.computed;
  return isNamed && callee.property.type === 'Identifier' ? callee.property.name : undefined;
}

function wrap(helper: string, { start, end }: AnyNode): Insertion[] {
  return [
    { at: start, text: `${helper}(` },
    { at: end, text: ')' },
  ];
}
