import { expect, test, vi } from 'vitest';
import { describeOnMinio, openStore } from './server.js';

describeOnMinio('calls that share a signal', () => {
  test('add one listener to it, so that Node warns of no leak', async () => {
    const [store, scope] = [openStore(), { conversationId: 'c' }];
    const about = { kind: 'note', mediaType: 'text/plain' };
    const { signal } = new AbortController();
    const options = { signal };
    const add = vi.spyOn(signal, 'addEventListener');

    const { ref } = (await store.put(scope, { ...about, data: 'a' }, options)).meta;
    await store.putStream(scope, { ...about, bytes: 1 }, new Blob(['b']).stream(), options);
    await (await store.getStream(scope, ref, options)).body.cancel();
    for (const verb of ['head', 'get', 'delete']) await store[verb](scope, ref, options);
    await store.list(scope, options);
    await store.sweep(options);
    await store.erase(scope, options);
    expect(new Set(add.mock.calls.map(([, listener]) => listener)).size).toBe(1);
  });
});
