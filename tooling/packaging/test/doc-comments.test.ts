import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { typeErrorsIn } from '@af/test-support/type-errors';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/workspace.js';
import { examplesIn } from './doc-comments.js';
import { textOf } from './markdown.js';

/** What a user of each package calls first. Every package has at least one. */
const MAIN_EXPORTS = {
  agent: ['Agent', 'createClaimCheck', 'createDispatcher', 'defineTool'],
  'ai-sdk': ['aiSdkProvider', 'withArtifacts'],
  'artifacts-core': ['bindArtifacts', 'createArtifactStore'],
  'artifacts-file': ['fileArtifacts'],
  'artifacts-gcs': ['gcsArtifacts'],
  'artifacts-memory': ['inMemoryArtifacts'],
  'artifacts-postgres': ['postgresArtifacts'],
  'artifacts-s3': ['s3Artifacts'],
  'artifacts-sqlite': ['sqliteArtifacts'],
  'contract-tests': ['contractCases', 'describeArtifactStore'],
  csv: ['readCsv'],
  langchain: ['artifactsMiddleware', 'withArtifacts'],
  mcp: ['mcpProxy', 'mcpServe', 'mcpTools'],
  'openai-agents': ['shelveHistory', 'withArtifacts'],
  otel: ['otelListener'],
  react: ['ArtifactPane', 'createAgentClient'],
  readers: ['documentReaders'],
  'runner-duckdb': ['duckdbRunner'],
  'runner-local': ['localCodeRunner'],
  'runner-quickjs': ['quickjsRunner'],
  server: ['createAgentHandler', 'createArtifactHandler'],
  'sessions-postgres': ['postgresSessions'],
  'sessions-sqlite': ['sqliteSessions'],
};

const PACKAGES = readdirSync(join(ROOT, 'packages'));

const examplesOf = (name) =>
  readdirSync(join(ROOT, 'packages', name, 'src'), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join('packages', name, 'src', file))
    .flatMap((file) => examplesIn(textOf(file)).map((example) => ({ ...example, file })));

/** Writes each block as a module, named for the file and line of its comment. */
function writeModules(examples) {
  const folder = join(import.meta.dirname, '../dist/examples');
  rmSync(folder, { recursive: true, force: true });
  return examples
    .flatMap(({ blocks, ...place }) => blocks.map((block) => ({ ...block, ...place })))
    .map(({ file, line, extension, code }, index) => {
      const path = join(folder, file, `line-${line}.${index}.${extension}`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, code);
      return path;
    });
}

test.each(PACKAGES)('the main exports of %s have an @example', (name) => {
  expect(MAIN_EXPORTS[name] ?? [], `List the main exports of ${name} in this file`).not.toEqual([]);
  const shown = examplesOf(name).map((example) => example.name);
  expect(MAIN_EXPORTS[name].filter((main) => !shown.includes(main))).toEqual([]);
});

test('every @example has a fenced TypeScript block', () => {
  const unfenced = PACKAGES.flatMap(examplesOf).filter(({ blocks }) => blocks.length === 0);
  expect(unfenced.map(({ file, line }) => `${file}:${line}`)).toEqual([]);
});

test('every @example type-checks as a module of its own, and a wrong one would not', () => {
  const wrong = examplesIn(`
    /**
     * @example
     * \`\`\`ts
     * const limit: number = 'ten';
     * \`\`\`
     * @example
     * \`\`\`ts
     * console.log(limit);
     * \`\`\`
     */
    export function wrong() {}`).map((example) => ({ ...example, file: 'wrong-on-purpose' }));
  const errors = typeErrorsIn(writeModules([...PACKAGES.flatMap(examplesOf), ...wrong]));
  expect(errors.trim().split('\n')).toEqual([
    expect.stringMatching(/wrong-on-purpose.*'string' is not assignable to type 'number'/),
    expect.stringMatching(/wrong-on-purpose.*Cannot find name 'limit'/),
  ]);
}, 180_000);
