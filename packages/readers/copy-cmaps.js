/** Ships PDF.js's character maps and their licence, so that users need not install all of pdfjs-dist for them. */
import { cpSync } from 'node:fs';

cpSync(new URL('cmaps', import.meta.resolve('pdfjs-dist/package.json')), 'dist/cmaps', { recursive: true });
