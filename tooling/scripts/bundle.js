/** Builds the current package's entry points as a few files. Node takes most of a millisecond to load each module. */
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { writeLicences } from './licences.js';
import { BUNDLED } from './workspace.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values(exports).map((entry) => [
  entry.default.replace(/^\.\/dist\/|\.js$/g, ''),
  entry['af-source'],
]);

/** A large table is much quicker to load as one string than as code, and is parsed only if it is used. */
const jsonAsString = {
  name: 'json-as-string',
  load(id) {
    if (!id.endsWith('.json')) return undefined;
    const literal = JSON.stringify(JSON.stringify(JSON.parse(readFileSync(id, 'utf8'))));
    return { code: `module.exports = JSON.parse(${literal});`, moduleType: 'js' };
  },
};

const { output } = await build({
  plugins: [jsonAsString],
  input: Object.fromEntries(entries),
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !BUNDLED.some((name) => id.startsWith(name)),
  platform: 'neutral',
  resolve: { mainFields: ['main'] },
  output: { dir: 'dist', chunkFileNames: 'shared/[name].js', minifyInternalExports: false },
});

writeLicences(output);
