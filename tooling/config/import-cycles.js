// dependency-cruiser would miss a cycle between a folder and one inside it, such as src → src/a → src.
import { readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';

/** A source file and what is built from it get the same name: `./dist/a/b.js` and `src/a/b.ts` are `src/a/b`. */
const moduleOf = (path) =>
  posix
    .normalize(path)
    .replace(/^dist\//, 'src/')
    .replace(/(\.d)?\.[cm]?[jt]sx?$/, '');

const pathsIn = (field) =>
  typeof field === 'string' ? [field] : Object.values(field ?? {}).flatMap(pathsIn);

function specifiersIn(node) {
  const specifier = ts.isImportTypeNode(node)
    ? node.argument.literal
    : ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword
      ? node.arguments[0]
      : node.moduleSpecifier;
  const found = specifier && ts.isStringLiteralLike(specifier) ? [specifier.text] : [];
  ts.forEachChild(node, (child) => void found.push(...specifiersIn(child)));
  return found;
}

/** Each relative import of the package in `directory`, as `{ from: 'src/a/b', to: 'src/c/d' }`. */
export function importsIn(directory) {
  const files = ts.sys.readDirectory(directory, ['.ts', '.tsx', '.js'], ['dist', 'test'], ['**/src/**/*']);
  return files.flatMap((file) => {
    const path = relative(directory, file).replaceAll(sep, '/');
    return specifiersIn(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest))
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => ({
        from: moduleOf(path),
        to: moduleOf(posix.join(posix.dirname(path), specifier)),
      }));
  });
}

/** The two folders where the paths of an import part. So `a/x/one` importing `b/two` is `a` importing `b`. */
function foldersOf({ from, to }) {
  const [source, target] = [from, to].map((path) => posix.dirname(path).split('/'));
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared++;
  return [source, target].map((parts) => parts.slice(0, shared + 1).join('/'));
}

/** The shortest chain of imports that leads from a file or folder back to it. */
function cycleThrough(start, edges) {
  const chains = new Map([[start, []]]);
  for (const [node, chain] of chains) {
    for (const edge of edges.filter(({ source }) => source === node)) {
      if (edge.target === start) return [...chain, edge];
      if (!chains.has(edge.target)) chains.set(edge.target, [...chain, edge]);
    }
  }
}

/** Each cycle once, as the edges that lead around it. */
function cyclesAmong(edges) {
  const cycles = new Map();
  for (const start of new Set(edges.map(({ source }) => source).sort())) {
    const cycle = cycleThrough(start, edges);
    const key = cycle
      ?.map(({ source }) => source)
      .sort()
      .join();
    if (cycle && !cycles.has(key)) cycles.set(key, cycle);
  }
  return [...cycles.values()];
}

const routeOf = (cycle) => [...cycle, cycle[0]].map(({ source }) => source).join(' → ');

/** Describes the cycles among the files of the package in `directory`. Imports of types count. */
export function fileCyclesIn(directory) {
  return cyclesAmong(importsIn(directory).map(({ from, to }) => ({ source: from, target: to }))).map(routeOf);
}

/**
 * Describes the cycles among the folders of the package in `directory`, with one import for each step. Imports of types
 * count. The files directly in `src` are a folder too, apart from entry points that nothing in the package imports.
 */
export function folderCyclesIn(directory) {
  const { exports, bin } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  const imports = importsIn(directory);
  const entryPoints = pathsIn([exports, bin])
    .map(moduleOf)
    .filter((entry) => posix.dirname(entry) === 'src' && !imports.some(({ to }) => to === entry));
  const edges = imports
    .filter(({ from }) => !entryPoints.includes(from))
    .map((it) => {
      const [source, target] = foldersOf(it);
      return { ...it, source, target };
    })
    .filter(({ source, target }) => source !== target);
  return cyclesAmong(edges).map(
    (cycle) => `${routeOf(cycle)}: ${cycle.map(({ from, to }) => `${from} imports ${to}`).join(', ')}`,
  );
}
