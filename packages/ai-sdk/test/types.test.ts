import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test.each([
  ['ai', ['typed-program.ts', 'typed-program-7.ts']],
  ['ai-v6', ['typed-program.ts']],
])('a program on %s keeps its types', (name, files) => {
  const program = ts.createProgram(
    files.map((file) => join(import.meta.dirname, file)),
    {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      paths: { ai: [realpathSync(join(import.meta.dirname, '../node_modules', name, 'dist/index.d.ts'))] },
    },
  );
  const problems = ts.getPreEmitDiagnostics(program);
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
