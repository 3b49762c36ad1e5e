import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { importDirection } from '../import-direction.js';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [{ files: ['**/*.ts'] }, ...importDirection],
});

test.each([
  ['artifacts-core', '@af/agent', false],
  ['artifacts-core', 'node:fs', false],
  ['artifacts-s3', '@af/artifacts-file', false],
  ['artifacts-s3', '@af/artifacts-core/driver', true],
  ['agent', '@af/artifacts-memory', false],
  ['agent', '../../artifacts-memory/src/index.js', false],
  ['agent', 'node:crypto', false],
  ['mcp', '@af/agent/dispatch', true],
  ['mcp', '@af/cli', false],
])('%s may import %s: %s', async (name, specifier, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`import '${specifier}';`, {
    filePath: `packages/${name}/src/a.ts`,
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
