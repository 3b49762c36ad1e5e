/** Ships PDF.js's character maps and their licence, so that users need not install all of pdfjs-dist for them. */
import { cpSync, renameSync } from 'node:fs';

cpSync(new URL('cmaps', import.meta.resolve('pdfjs-dist/package.json')), 'dist/cmaps', { recursive: true });
// pnpm packs the project's own licence only into a package that has no other file of that name.
renameSync('dist/cmaps/LICENSE', 'dist/cmaps/COPYING');
