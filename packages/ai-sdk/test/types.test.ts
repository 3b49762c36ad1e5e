import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test.each(['ai', 'ai-v6'])('a program on %s keeps its types', (name) => {
  const program = ts.createProgram([join(import.meta.dirname, 'typed-program.ts')], {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    paths: { ai: [realpathSync(join(import.meta.dirname, '../node_modules', name, 'dist/index.d.ts'))] },
  });
  const problems = ts.getPreEmitDiagnostics(program);
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
