import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { typeErrorsIn } from '@af/test-support/type-errors';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';

const entriesOf = (folder) =>
  Object.entries(manifestOf(folder).exports).flatMap(([subpath, { types }]) =>
    types ? { name: manifestOf(folder).name + subpath.slice(1), file: join(ROOT, folder, types) } : [],
  );
const libraries = publishedFolders().filter((folder) => entriesOf(folder).length > 0);
const program = ts.createProgram(
  libraries.flatMap(entriesOf).map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const resolved = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** What each entry point exports, then every declaration of the package that those lead to. */
function reportOf(folder) {
  const declarations = new Set();
  function reach(symbol) {
    for (const declaration of resolved(symbol).declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const isOwn = statement.parent?.fileName?.startsWith(join(ROOT, folder, 'dist'));
      if (isOwn && !declarations.has(statement)) visit((declarations.add(statement), statement));
    }
  }
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  }
  const lists = entriesOf(folder).map(({ name, file }) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    exported.forEach(reach);
    return [`${name} exports`, ...exported.map((symbol) => `  ${symbol.name}`).sort()].join('\n');
  });
  const texts = Array.from(declarations, (node) =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/^(export )?(declare )?/, ''),
  );
  return `${[...lists, ...texts.sort()].join('\n\n')}\n`;
}

test.each(libraries)('the public API of %s is as its report says, and has no any', async (folder) => {
  const report = reportOf(folder);
  // `rule.any` is the name of a property, and no type.
  expect(report).not.toMatch(/\bany\b(?!:)/);
  await expect(report).toMatchFileSnapshot(join(ROOT, 'api', `${basename(folder)}.txt`));
});

test("the command line's commands and flags are as their report says", async () => {
  const help = (...args) =>
    execFileSync(process.execPath, [join(ROOT, 'apps/cli/bin/af.js'), ...args, '--help']).toString();
  const lines = help()
    .match(/(?<=^ {2})\w+/gm)
    .map((command) =>
      ['af', command, ...(help(command).match(/(?<=^ {2})--[\w-]+/gm) ?? []).sort()].join(' '),
    );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(join(ROOT, 'api/cli.txt'));
});

test('the root package exports every library, and declares all that they need', () => {
  const { exports, dependencies, peerDependencies } = manifestOf('.');
  const subpaths = publishedFolders()
    .filter((folder) => folder.startsWith('packages/'))
    .flatMap((folder) =>
      Object.entries(manifestOf(folder).exports).map(([subpath, target]) => [
        `./${basename(folder)}${subpath.slice(1)}`,
        `./dist/${basename(folder)}${(target.default ?? target).slice(1)}`,
      ]),
    );
  expect(exports).toEqual(Object.fromEntries(subpaths));

  // Where two packages differ, a library's range counts before an app's.
  const needed = publishedFolders()
    .reverse()
    .flatMap((folder) =>
      Object.entries({ ...manifestOf(folder).dependencies, ...manifestOf(folder).peerDependencies }),
    )
    .filter(([name]) => !name.startsWith('@af/'));
  expect({ ...dependencies, ...peerDependencies }).toEqual(Object.fromEntries(needed));
});

test('the types infer what they promise, and refuse what they should', () => {
  expect(typeErrorsIn([join(import.meta.dirname, 'typed-program.ts')])).toBe('');
});
