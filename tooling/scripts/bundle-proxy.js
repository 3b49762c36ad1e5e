/** Builds the entry point of `af proxy` with its libraries inside, and without the parts of them that it never uses. */
import { readdirSync, rmSync } from 'node:fs';
import { build } from 'rolldown';
import { writeLicences } from './licences.js';

const CHUNK_PREFIX = 'internal-proxy.chunk-';

/**
 * On Node, each half of the MCP SDK loads its own copy of Ajv, and the proxy validates nothing against a JSON Schema.
 * This gives both halves the small validator that the SDK uses on other platforms.
 */
const withoutAjv = {
  name: 'without-ajv',
  resolveId: (id) => (/^@modelcontextprotocol\/\w+\/_shims$/.test(id) ? '\0shims' : undefined),
  load(id) {
    if (id !== '\0shims') return undefined;
    return `
      export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker';
      export { default as process } from 'node:process';
      export const CORS_IS_POSSIBLE = false;`;
  },
};

for (const file of readdirSync('dist')) if (file.startsWith(CHUNK_PREFIX)) rmSync(`dist/${file}`);

const { output } = await build({
  plugins: [withoutAjv],
  input: 'src/internal-proxy.ts',
  external: /^@af\//,
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  // The chunks stay directly in `dist`, since the code reads `../package.json`.
  output: { dir: 'dist', chunkFileNames: `${CHUNK_PREFIX}[name].js`, minify: true },
});

writeLicences(output);
