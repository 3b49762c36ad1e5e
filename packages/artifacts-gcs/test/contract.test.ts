import { describeArtifactStore } from '@af/contract-tests/vitest';
import { startFaultProxy } from '@af/test-support/fault-proxy';
import { gcsArtifacts } from '../src/index.js';
import { answers, clientAt, emulator, newBucket, sdk, upload } from './emulator.js';

const places = new WeakMap();

function open(bucket, options) {
  const place = { bucket, client: clientAt(emulator.endpoint) };
  const store = gcsArtifacts({ ...place, prefix: 'store', ...options });
  places.set(store, place);
  return store;
}

describeArtifactStore('GCS', {
  create: (options) => open(newBucket(), options),
  reopen: (store, options) => open(places.get(store).bucket, options),

  async corrupt(store, _scope, ref) {
    const { bucket } = places.get(store);
    const [files] = await sdk.bucket(bucket).getFiles();
    const file = files.find(({ name }) => name.endsWith(ref));
    const [bytes] = await file.download();
    bytes[bytes.length >> 1] ^= 1;
    await upload(bucket, file.name, bytes, { metadata: file.metadata.metadata });
  },

  async breakBackend(store) {
    const { client } = places.get(store);
    const proxy = await startFaultProxy(emulator.endpoint);
    proxy.inject(answers.missing);
    client.apiEndpoint = proxy.url;
    return () => {
      client.apiEndpoint = emulator.endpoint;
      return proxy.close();
    };
  },
});
