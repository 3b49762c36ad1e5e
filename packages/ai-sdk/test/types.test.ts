import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { typeErrorsIn } from '@af/test-support/type-errors';
import { expect, test } from 'vitest';

const here = (...path) => join(import.meta.dirname, ...path);

test.each([
  ['ai', [here('typed-program.ts'), here('typed-program-7.ts')]],
  ['ai-v6', [here('typed-program.ts')]],
])('a program on %s keeps its types', (name, files) => {
  const paths = { ai: [realpathSync(here('../node_modules', name, 'dist/index.d.ts'))] };
  expect(typeErrorsIn(files, { paths })).toBe('');
});
