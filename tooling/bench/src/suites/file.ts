import { mkdir, readdir, readFile, rename, unlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileArtifacts } from '@af/artifacts-file';
import cacache from 'cacache';
import { createStorage, type Driver } from 'unstorage';
import fsDriver from 'unstorage/drivers/fs';
import { filled, put, scope, SMALL, undonePut } from '../data.js';
import { headOfLarge, largePayloads, type Floor } from '../large.js';
import { medians, race, timed, type Figure } from '../measure.js';

export default async function* file(folder: string): AsyncGenerator<Figure> {
  let count = 0;
  await mkdir(join(folder, 'floor'));
  const floor: Floor<string> = {
    names: { put: 'write and rename', get: 'readFile' },
    async put(payload) {
      const path = join(folder, 'floor', String(count++));
      await writeFile(`${path}.tmp`, payload);
      await rename(`${path}.tmp`, path);
      return path;
    },
    get: (path, as) => readFile(path, as === 'text' ? 'utf8' : null),
    remove: unlink,
  };
  const store = fileArtifacts({ directory: join(folder, 'af') });
  // The declared return type does not resolve under NodeNext.
  const driver = fsDriver({ base: join(folder, 'unstorage') }) as Driver;
  const unstorage = createStorage({ driver });
  const cache = join(folder, 'cacache');

  // cacache stores equal content once, so each payload differs.
  const fresh = (): object[] => [{ count: count++ }, ...SMALL];
  const puts = await medians(2000, {
    ours: () => put(store, fresh()),
    floor: () => floor.put(JSON.stringify(fresh())),
    unstorage: () => unstorage.setItem(`key${count}`, fresh()),
    cacache: () => cacache.put(cache, `key${count}`, JSON.stringify(fresh())),
  });
  const [{ meta }, path] = [await put(store, SMALL), await floor.put(JSON.stringify(SMALL))];
  await unstorage.setItem('key', SMALL);
  await cacache.put(cache, 'key', JSON.stringify(SMALL));
  const gets = await medians(2000, {
    ours: () => store.get(scope, meta.ref),
    floor: async (): Promise<unknown> => JSON.parse(await readFile(path, 'utf8')),
    unstorage: () => unstorage.getItem('key'),
    cacache: async (): Promise<unknown> => JSON.parse((await cacache.get(cache, 'key')).data.toString()),
  });
  for (const [verb, times] of [
    ['put', puts],
    ['get', gets],
  ] as const) {
    yield timed(`File, 1 KB ${verb}`, floor.names[verb], times.ours, times.floor, 2);
    for (const peer of ['unstorage', 'cacache'] as const)
      yield timed(`File, 1 KB ${verb}`, peer, times.ours, times[peer], 1);
  }
  yield* largePayloads('File', store, floor);
  yield headOfLarge('File', store);
  yield* largeScopes(folder);
}

async function* largeScopes(folder: string): AsyncGenerator<Figure> {
  const directory = join(folder, 'many');
  yield race(['File, put at 10,000', 'the same at 100', 2], 1000, {
    ours: undonePut(await filled(fileArtifacts({ directory }), 10_000), SMALL),
    theirs: undonePut(await filled(fileArtifacts({ directory: join(folder, 'few') }), 100), SMALL),
  });
  const store = fileArtifacts({ directory, retention: { maxCountPerScope: 10_000 } });
  const times = await medians(100, {
    put: () => put(store, SMALL),
    list: () => store.list(scope, { limit: 20 }),
    readdir: () => readdir(join(directory, '_/_', scope.conversationId)),
  });
  yield timed('File, evicting put at 10,000', 'one readdir', times.put, times.readdir, 3);
  yield timed('File, list at 10,000', 'one readdir', times.list, times.readdir, 3);
}
