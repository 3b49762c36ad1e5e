import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { documentReaders } from '../src/index.js';
import { placeFile } from './conversation.js';
import { dataset, fixture } from './support.js';

/** Places a tool's result, and gives what the model reads and a way to call read_artifact on it. */
async function place(result) {
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), readers: documentReaders() });
  const conversation = claimCheck.open({ conversationId: 'chat' });
  const { text, ticket } = await conversation.place({ id: '1', name: 'fetch' }, { result });
  const readArtifact = async (args) =>
    (await conversation.run({ id: '2', name: 'read_artifact', args: { ref: ticket.ref, ...args } }, () => {}))
      .text;
  return { text, readArtifact };
}

test("a PDF's ticket has its outline, and a search finds its text", async () => {
  const { text, readArtifact } = await place(fixture('report.pdf'));
  expect(text).toContain('2 pages');
  expect(await readArtifact({ search: 'north pier' })).toContain('reopened in May');
});

test("a workbook's ticket tells of its totals, and a path gives a date", async () => {
  const { text, readArtifact } = await place(fixture('orders.xlsx'));
  expect(text).toContain('totals');
  expect(await readArtifact({ path: '/Orders/1/ordered' })).toContain('2024-02-29');
});

test('a path picks a row of a CSV that a tool gave as plain text', async () => {
  const { readArtifact } = await place(dataset('seattle-weather.csv'));
  expect(await readArtifact({ path: '/1460/date' })).toContain('2015-12-31');
});

test('a search finds a phrase across colour codes', async () => {
  const { readArtifact } = await place(`${'\x1b[32mok\x1b[0m\n'.repeat(2000)}\x1b[31mFAIL\x1b[0m src/a.ts\n`);
  expect(await readArtifact({ search: 'FAIL src/' })).toContain('FAIL src/a.ts');
});

test('a page typed as plain text is read in the charset that it names, with no note on UTF-8', async () => {
  const [store, scope] = [inMemoryArtifacts(), { conversationId: 'chat' }];
  const conversation = createClaimCheck({ store, readers: documentReaders() }).open(scope);
  async function read(page) {
    const data = Buffer.from(page, 'latin1');
    const { ref } = (await store.put(scope, { kind: 'file', mediaType: 'text/plain', data })).meta;
    const call = (args) => conversation.run({ id: '1', name: 'read_artifact', args }, () => {});
    // The refusal of a path gives the notes.
    return (await call({ ref })).text + (await call({ ref, path: '/0' })).text;
  }
  const named = await read('<html><meta charset="windows-1252"><p>5 \x80');
  expect(named).toContain('5 €');
  expect(named).not.toContain('U+FFFD');
  expect((await read('<html><p>5 \x80')).match(/U\+FFFD/g)).toHaveLength(1);
});

test('an encrypted file gets a ticket that says so', async () => {
  expect((await place(fixture('encrypted.xlsx'))).text).toMatch(/art_.*encrypted/s);
});

test('rows from untyped bytes that are not valid text never reach a tool damaged', async () => {
  const { pass } = await placeFile(Buffer.from('name,n\nMüller,5\n', 'latin1'));
  expect(await pass('text', '/0/name')).toContain('has bytes that are not valid text');
});
