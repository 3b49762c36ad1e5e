import { expect, test } from 'vitest';
import { documentReaders } from '../src/index.js';
import { packView, unpackView } from '../src/process/transfer.js';
import { fixture, read } from './support.js';

test.each([
  [undefined],
  [[]],
  [2n ** 60n],
  [
    {
      Sheet: [
        { id: -(2n ** 63n), safe: 2 ** 53 - 1, text: '",12345678901234567890,"', é: 0.12345678901234568 },
      ],
    },
  ],
  [Array.from({ length: 4001 }, (_, n) => ({ n: n === 3000 ? 2n ** 60n : n }))],
])('a value comes from the parser as it was (%#)', (value) => {
  const view = { text: 'a', notes: ['b'], value };
  expect(unpackView(packView(view))).toEqual(view);
});

test('a large CSV comes as JSON, which a copy with another value does not keep', async () => {
  const csv = documentReaders().find(({ format }) => format === 'CSV');
  const text = `id,name\n${'7,Ann\n'.repeat(40_000)}`;
  const view = await csv.read({ mediaType: 'text/csv', text, signal: new AbortController().signal });
  expect(view.json).toBe(JSON.stringify(Array(40_000).fill({ id: 7, name: 'Ann' })));
  expect({ ...view, value: [] }.json).toBeUndefined();
});

test("a timeout may pass, and a file's own fault does not", async () => {
  const failure = (...args) => read(...args).catch((error) => error);
  const hurried = { readers: documentReaders({ timeoutMs: 1 }) };
  expect((await failure(fixture('report.pdf'), undefined, hurried)).isPermanent).toBeUndefined();
  expect((await failure(fixture('encrypted.pdf'))).isPermanent).toBe(true);
});
