import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Writes the licence of every library that has code in rolldown's output. */
export function writeLicences(output) {
  const libraries = output
    .flatMap(({ moduleIds = [] }) => moduleIds)
    .flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? []);
  const licences = [...new Set(libraries)].sort().map((folder) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${folder.split('/node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  // pnpm packs the project's own licence only into a package that has no other file of such a name.
  if (licences.length > 0) writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licences.join('\n'));
}
