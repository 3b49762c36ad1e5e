import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedFolders, ROOT } from '../../scripts/workspace.js';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...publishedFolders().map((folder) => `${folder}/README.md`),
];

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

/** A page's TypeScript blocks. One whose first line is a comment such as `// store.ts` has that file name. */
export function blocksIn(page) {
  return Array.from(
    textOf(page).matchAll(/^```(tsx?|typescript)\n(.*?)^```/gms),
    ([, language, code], index) => ({
      name:
        /^\/\/ ([\w.-]+\.tsx?)$/m.exec(code)?.[1] ??
        `block-${index + 1}.${language === 'tsx' ? 'tsx' : 'ts'}`,
      code,
    }),
  );
}
