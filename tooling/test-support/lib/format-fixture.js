import { expect } from 'vitest';

const scope = { tenant: '../Acme 株式会社', principal: 'con', conversationId: '語'.repeat(300) };
const createdAt = 1_700_000_000_000;

const inputs = [
  { kind: 'note', mediaType: 'text/plain', data: '\ufeffhello\r\n', label: '売上レポート' },
  { kind: 'dataset/rows', mediaType: 'application/json', data: [{ id: 1 }], digest: 'sha-256' },
  { kind: 'note', mediaType: 'text/plain', data: '', expiresAt: 253_402_300_799_999 },
  {
    kind: 'file/bin',
    mediaType: 'application/octet-stream',
    data: Uint8Array.of(0, 255),
    origin: { runId: 'run-1' },
  },
];

/** The options of the store that `writeFixture` fills. */
export const fixtureOptions = { now: () => createdAt };

/** Makes the fixture of a new format version. A committed one is never written again. */
export async function writeFixture(store) {
  let parentRefs = [];
  for (const input of inputs) parentRefs = [(await store.put(scope, { ...input, parentRefs })).meta.ref];
  await store.close();
}

/** Proves that a copy of a fixture reads as it was written, and takes further puts. */
export async function expectFixture(open) {
  const store = open({ retention: { maxCountPerScope: inputs.length } });
  const metas = (await store.list(scope)).artifacts.reverse();
  expect(metas).toHaveLength(inputs.length);

  for (const [index, { data, digest, ...described }] of inputs.entries()) {
    const { ref } = metas[index];
    const meta = {
      ...described,
      ref,
      createdAt,
      bytes: Buffer.byteLength(Array.isArray(data) ? JSON.stringify(data) : data),
      ...(digest && { digest: expect.stringMatching(/^sha-256:[0-9a-f]{64}$/) }),
      ...(index > 0 && { parentRefs: [metas[index - 1].ref] }),
    };
    expect(await store.get(scope, ref)).toEqual({ meta, data });
  }
  expect((await store.put(scope, inputs[0])).swept).toMatchObject([{ ref: metas[0].ref }]);
  await store.close();
}
