/** Builds the current package's entry points as a few files. Node takes most of a millisecond to load each module. */
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values(exports).map((entry) => [
  entry.default.replace(/^\.\/dist\/|\.js$/g, ''),
  entry['af-source'],
]);

await build({
  input: Object.fromEntries(entries),
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  platform: 'neutral',
  output: { dir: 'dist', chunkFileNames: 'shared/[name].js', minifyInternalExports: false },
});
