import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { typeErrorsIn } from '@af/test-support/type-errors';
import { expect, test } from 'vitest';
import { publishedFolders, ROOT } from '../../scripts/workspace.js';
import { blocksIn, PAGES, textOf } from './markdown.js';

test('every TypeScript block type-checks against the built packages', () => {
  const folder = join(import.meta.dirname, '../dist/blocks');
  rmSync(folder, { recursive: true, force: true });
  const files = PAGES.flatMap((page) =>
    blocksIn(page).map(({ name, code }) => {
      mkdirSync(join(folder, page), { recursive: true });
      writeFileSync(join(folder, page, name), code);
      return join(folder, page, name);
    }),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(typeErrorsIn(files)).toBe('');
}, 180_000);

test('every link leads to a file, and to a heading that it has', () => {
  const anchorsOf = (page) =>
    Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    Array.from(
      textOf(page)
        .replace(/`[^`\n]+`/g, '')
        .matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g),
    )
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README's table has every page", () => {
  expect(
    PAGES.filter((page) => page.startsWith('docs/') && !textOf('README.md').includes(`(${page})`)),
  ).toEqual([]);
});

test.each([
  ['docs/troubleshooting.md', /(?<=')ERR_(?!MODULE|ENCODING|WORKER|BUFFER)\w+/g],
  ['docs/events.md', /(?<='agentfootprint\.)\w+\.\w+/g],
])('%s names all that the sources do', (page, pattern) => {
  const names = publishedFolders().flatMap((folder) =>
    readdirSync(join(ROOT, folder, 'src'), { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => textOf(join(folder, 'src', file)).match(pattern) ?? []),
  );
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !textOf(page).includes(`\`${name}\``))).toEqual([]);
});
