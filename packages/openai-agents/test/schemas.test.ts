import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { OpenAIProvider } from '@openai/agents';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { define, load, refIn, setUp, textsIn, to } from './support.js';

const object = (properties, required) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const SCHEMAS = {
  zod: z.object({
    rows: z.array(z.object({ id: z.number(), tag: z.string().optional() })),
    title: z.string().optional(),
  }),
  'JSON Schema': object(
    {
      rows: { type: 'array', items: object({ id: { type: 'number' }, tag: { type: 'string' } }, ['id']) },
      title: { type: 'string' },
    },
    ['rows'],
  ),
};

async function save(definition, argsWith) {
  const execute = vi.fn(({ rows }) => `Saved ${rows.length}.`);
  const steps = ['load', ([ticket]) => ['save', argsWith(refIn(ticket))]];
  const { history } = await setUp([load, define('save', execute, definition)], steps).go();
  return { text: textsIn(history)[1], got: execute.mock.calls[0]?.[0] };
}

describe.each(Object.entries(SCHEMAS))('a strict tool with %s', (_name, parameters) => {
  test.each([
    ['rows_ref, whose rows have other fields', (ref) => ({ rows_ref: ref }), 5000],
    ['rows_ref beside nulls', (ref) => ({ rows: null, rows_ref: ref, title: null }), 5000],
    ['rows, without its optional fields', () => ({ rows: [{ id: 1 }] }), 1],
    ['rows beside an empty rows_ref', () => ({ rows: [{ id: 1, tag: null }], rows_ref: null }), 1],
  ])('takes %s, and sees only rows', async (_case, args, count) => {
    const { text, got } = await save({ parameters }, args);
    expect(text).toBe(`Saved ${count}.`);
    expect(Object.keys(JSON.parse(JSON.stringify(got)))).toEqual(['rows']);
  });

  test.each([
    ['neither', () => ({}), 'rows'],
    ['both', (ref) => ({ rows: [], rows_ref: ref }), 'only one'],
    ['a wrong type', () => ({ rows: [{ id: 'one' }] }), 'id'],
    ['a field that it lacks', () => ({ rows: [{ id: 1, admin: true }] }), 'admin'],
    ['an argument that it lacks', (ref) => ({ rows_ref: ref, admin: true }), 'admin'],
    ['a ref to the wrong shape', (ref) => ({ rows_ref: `${ref}#/0` }), 'rows'],
  ])('refuses %s, and names the cause', async (_case, args, cause) => {
    expect(await save({ parameters }, args)).toEqual({
      text: expect.stringContaining(cause),
      got: undefined,
    });
  });
});

test('a tool that was never strict is only held to what it requires', async () => {
  const definition = { parameters: SCHEMAS['JSON Schema'], strict: false };
  expect((await save(definition, () => ({ rows: [{ id: '1' }] }))).text).toBe('Saved 1.');
  expect(await save(definition, () => ({}))).toEqual({
    text: expect.stringContaining('rows'),
    got: undefined,
  });
});

const RESPONSE = {
  id: 'response',
  output: [
    {
      id: 'message',
      type: 'message',
      role: 'assistant',
      status: 'completed',
      content: [{ type: 'output_text', text: 'Done.' }],
    },
  ],
};
const COMPLETION = { id: 'completion', choices: [{ message: { role: 'assistant', content: 'Done.' } }] };

test.each([
  ['Responses', true, RESPONSE],
  ['Chat Completions', false, COMPLETION],
])('the %s model sends rows_ref as not strict, with no new union', async (_name, useResponses, reply) => {
  let sent;
  const server = createServer(async (request, response) => {
    sent = await json(request);
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  const model = await new OpenAIProvider({ apiKey: 'none', baseURL, useResponses }).getModel('scripted');
  const own = [
    define('with_zod', () => '', { parameters: SCHEMAS.zod }),
    define('with_json', () => '', { parameters: SCHEMAS['JSON Schema'] }),
    define('no_array', () => '', { parameters: to }),
    define('guarded', () => '', { parameters: SCHEMAS.zod, needsApproval: true }),
  ];
  await setUp(own, [], { agent: { model } }).go();

  const offered = sent.tools.map((tool) => tool.function ?? tool);
  expect(offered.map(({ strict }) => strict)).toEqual([false, false, true, true, false]);
  const rows_ref = { type: 'string', description: expect.stringContaining('rows') };
  expect(offered.slice(0, 4).map(({ parameters }) => parameters)).toEqual(
    own.map(({ parameters }, index) =>
      index < 2
        ? { ...parameters, properties: { ...parameters.properties, rows_ref }, required: ['title'] }
        : parameters,
    ),
  );
});
