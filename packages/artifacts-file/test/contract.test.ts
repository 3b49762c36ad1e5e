import { mkdtemp, readdir, readFile, rename, rm, writeFile, mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeArtifactStore } from '@af/contract-tests/vitest';
import { fileArtifacts } from '../src/index.js';

const roots = new WeakMap();
const directoryOf = (store) => join(roots.get(store), 'store');

function open(root, options) {
  const store = fileArtifacts({ directory: join(root, 'store'), ...options });
  roots.set(store, root);
  return store;
}

describeArtifactStore('file', {
  create: async (options) => open(await mkdtemp(join(tmpdir(), 'af-file-')), options),
  reopen: (store, options) => open(roots.get(store), options),
  dispose: (store) => rm(roots.get(store), { recursive: true, force: true }),

  async corrupt(store, _scope, ref) {
    const names = await readdir(directoryOf(store), { recursive: true });
    const stem = join(
      directoryOf(store),
      names.find((name) => name.endsWith(`${ref}.json`)),
    ).slice(0, -5);
    const file = JSON.parse(await readFile(`${stem}.json`, 'utf8'));
    const bytes = file.payload === undefined ? await readFile(`${stem}.bin`) : Buffer.from(file.payload);
    bytes[bytes.length >> 1] ^= 1;
    if (file.payload === undefined) await writeFile(`${stem}.bin`, bytes);
    else await writeFile(`${stem}.json`, JSON.stringify({ ...file, payload: bytes.toString() }));
  },

  // A file in the folder's place fails every call, even for root.
  async breakBackend(store) {
    const directory = directoryOf(store);
    await mkdir(directory, { recursive: true });
    await rename(directory, `${directory}-aside`);
    await writeFile(directory, '');
    return async () => {
      await rm(directory);
      await rename(`${directory}-aside`, directory);
    };
  },
});
