import { createClaimCheck, viewPayload } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scope } from './support.js';

const records = (count, fields) =>
  Array.from({ length: count }, (_, id) =>
    Object.fromEntries(Array.from({ length: fields }, (_, n) => [`field_number_${n}`, `value ${id} ${n}`])),
  );

function open(options = {}) {
  const conversation = createClaimCheck({ store: inMemoryArtifacts(), maxInlineChars: 100, ...options }).open(
    scope,
    { tools: [{ name: 'write', inputSchema: { properties: { content: { type: 'string' } } } }] },
  );
  const run = (name, args, execute) => conversation.run({ id: '1', name, args }, execute);
  return { run, ticketFor: async (result) => (await run('load', {}, () => result)).ticket };
}

describe('a preview keeps the short fields beside the data', () => {
  const items = records(30, 80);
  test.each([
    [
      { total_count: 5312, incomplete_results: true, items },
      ['total_count: 5312', 'incomplete_results: true'],
    ],
    [
      { items, meta: { page: { has_more: true, next_cursor: 'dXNlcjpVMEc5V0ZYTlo=' } } },
      ['has_more: true', '"dXNlcjpVMEc5V0ZYTlo="'],
    ],
    [
      { data: { items }, errors: [{ message: 'Shard 2 timed out' }, { message: 'Shard 5 is down' }] },
      ['Shard 2 timed out', 'Shard 5 is down'],
    ],
    [[{ items, warning: 'Only the first 30 rows are shown' }], ['"Only the first 30 rows are shown"']],
    [{ body: JSON.stringify({ items, truncated: true }) }, ['truncated: true']],
    [{ ...records(1, 90)[0], items, total: 77 }, ['total: 77', 'items: array of 30']],
  ])('%#', async (result, expected) => {
    const { ticketFor } = open();
    for (const given of [result, JSON.stringify(result)]) {
      const { preview } = await ticketFor(given);
      for (const part of expected) expect(preview).toContain(part);
      expect(preview.length).toBeLessThanOrEqual(600);
    }
  });

  test('however wide the records are', async () => {
    const { ticketFor } = open();
    const property = fc.asyncProperty(fc.integer({ min: 5, max: 400 }), fc.nat(), async (fields, total) => {
      const { preview } = await ticketFor({ rows: records(3, fields), total });
      expect(preview).toContain(`total: ${total}}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

test.each([
  ['prose', (json) => `Found these:\n${json}\nThat is all.`],
  ['a code fence', (json) => `\`\`\`json\n${json}\n\`\`\``],
])('a ticket for JSON in %s says how to pass only the JSON', async (_name, wrap) => {
  const { ticketFor, run } = open({ maxInlineChars: 1000 });
  const json = JSON.stringify(records(50, 2));
  const { ref, reason } = await ticketFor(wrap(json));
  expect(reason).toContain('for the JSON alone, put # after ref');
  expect((await run('write', { content: `${ref}#` }, ({ content }) => content === json)).text).toBe('true');
  expect((await ticketFor(` ${json}\n`)).reason).not.toContain('#');
});

describe('JSON with a bare NaN or Infinity', () => {
  test.each([
    ['[{"a": NaN, "b": "NaN, [NaN]"}, {"a": -Infinity}]', [{ a: null, b: 'NaN, [NaN]' }, { a: null }]],
    ['{"a": 1}\n{"a": NaN}\n', [{ a: 1 }, { a: null }]],
    ['Result:\n[1, NaN]', [1, null]],
  ])('%j is read, with a note', async (data, value) => {
    const view = await viewPayload({ data, mediaType: 'text/plain' });
    expect(view.value()).toEqual(value);
    expect(view.text).toBe(data);
    expect(view.notes[0]).toMatch(/^JSON has no NaN \(1 time\).*read as null/);
  });

  test('is searched as it was written, and read by path', async () => {
    const { ticketFor, run } = open();
    const { ref, mediaType } = await ticketFor(`[${'{"a": NaN}, '.repeat(20)}{"a": "needle"}]`);
    expect(mediaType).toBe('text/plain');
    expect((await run('read_artifact', { ref, search: 'NaN' })).text).toMatch(/^(20|1) match/);
    expect((await run('read_artifact', { ref, path: '/20/a' })).text).toBe('needle');
  });
});

test("a query says that it ran on a reader's text, and gives a note that its inputs share once", async () => {
  const readers = [{ format: 'HTML', read: () => ({ text: 'Hello', notes: ['It has a form.'] }) }];
  const session = {
    stageInputs() {},
    execute: async () => ({ ok: true, stdout: '0', stderr: '' }),
    stop() {},
  };
  const { ticketFor, run } = open({ readers, query: { language: 'JavaScript', start: async () => session } });
  const page = `<html>${'<img>'.repeat(30)}Hello`;
  const [a, b] = [await ticketFor(page), await ticketFor(page)];
  const { text } = await run('query_artifact', { code: `${a.ref} + ${b.ref}` });
  expect(text).toMatch(
    /^0\nNote: Each input: It has a form\.\nNote: Each input: .* For its source.*raw: true\.$/,
  );
});
