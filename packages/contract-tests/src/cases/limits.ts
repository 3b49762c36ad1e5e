import { ARTIFACT_LIMITS, InvalidArtifactError } from '@af/artifacts-core';
import { rejects, same } from '../assert.js';
import { law, needing, type Law } from '../bench.js';
import { holds, mint, note, SCOPE } from '../fixtures.js';

export const limits: Law[] = [
  law('a ticket over the limit is refused, and one near it is kept whole', async (bench) => {
    const store = await bench.open();
    for (const label of ['x'.repeat(ARTIFACT_LIMITS.maxTicketBytes), '語'.repeat(400)]) {
      await rejects(mint(store, note({ label })), 'a put with a long label', InvalidArtifactError);
    }
    const label = 'x'.repeat(ARTIFACT_LIMITS.maxTicketBytes - 300);
    const meta = await mint(store, note({ label }));
    same((await store.head(SCOPE, meta.ref))?.label, label, 'the label');
    await holds(store, [meta]);
  }),
  law('a buffered payload over the ceiling is refused', async (bench) => {
    const data = new Uint8Array(ARTIFACT_LIMITS.maxBufferedBytes + 1);
    await rejects(mint(await bench.open(), note({ data })), 'put', InvalidArtifactError);
  }),
  law('a malformed input is refused', async (bench) => {
    const store = await bench.open();
    for (const wrong of [
      { kind: '' },
      { mediaType: '' },
      { data: undefined },
      { digest: 'md5' },
      { expiresAt: NaN },
    ]) {
      await rejects(
        mint(store, note(wrong as object)),
        `a put with a bad ${Object.keys(wrong).join()}`,
        InvalidArtifactError,
      );
    }
    await holds(store, []);
  }),
  ...needing(
    'breakBackend',
    law('limits are checked before any I/O', async (bench) => {
      const store = await bench.open();
      const label = 'x'.repeat(ARTIFACT_LIMITS.maxTicketBytes);
      await bench.whileBroken(store, async () => {
        await rejects(mint(store, note({ label })), 'put', InvalidArtifactError);
      });
    }),
  ),
];
