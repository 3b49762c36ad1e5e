import { allow, deny } from '@af/agent';
import {
  experimental_codeModeTool as codeModeTool,
  experimental_requestCodeModeInterrupt as requestInterrupt,
} from '@ai-sdk/code-mode';
import { experimental_toolCaller as toolCaller, tool } from 'ai';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { app, returning, scope, turn } from './chat-app.js';
import { calling, refIn, ROWS } from './vendor.js';

const load = returning(() => ROWS, { toModelOutput: () => ({ type: 'text', value: 'Loaded.' }) });
const count = tool({
  inputSchema: z.object({ rows: z.array(z.object({ id: z.number() })) }),
  execute: ({ rows }) => rows.length,
});
const routed = { experimental_toolCallers: { load: ['code'], count: ['code'] } };
const running = (js) => calling(['code', { js }]);

test.each([
  ['wrapped with its tools', () => app({ load, count, code: codeModeTool() }), {}],
  ['beside wrapped tools', () => app({ load, count }), { code: codeModeTool() }],
])('code mode %s gets whole outputs, and nothing is stored', async (_, create, others) => {
  const { store, wrap } = create();
  const js = 'return await tools.count({ rows: (await tools.load({})).slice(1) });';
  const { outputs, bodies } = await turn('anthropic', { ...wrap(), ...others }, [running(js)], routed);
  expect([outputs, store.put.mock.calls]).toEqual([[4999], []]);
  expect(bodies[0]).toContain('rows_ref');
});

test("a caller of the program's own gets whole outputs too", async () => {
  const bind = (tools) => returning(async (_, options) => (await tools.load.execute({}, options)).length);
  const { wrap } = app({
    load: returning(() => ROWS),
    count,
    code: toolCaller(bind({}), { type: 'local', bind }),
  });
  expect((await turn('anthropic', wrap(), [calling(['code'])], routed)).outputs).toEqual([5000]);
});

test("a tool's interrupt still pauses the code", async () => {
  const load = returning(() => requestInterrupt({ kind: 'sign-in' }));
  const { wrap } = app({ load, count, code: codeModeTool() });
  const { outputs } = await turn('anthropic', wrap(), [running('return await tools.load({});')], routed);
  expect(outputs).toMatchObject([{ payload: { kind: 'sign-in' } }]);
});

test("the code's own large result is placed, and later code can pass its ref to a tool", async () => {
  const { wrap, replay } = app({ load, count, code: codeModeTool() });
  const script = [
    running('return await tools.load({});'),
    (ticket) => running(`return await tools.count({ rows_ref: '${refIn(ticket)}' });`),
  ];
  const { outputs, message, read } = await turn('anthropic', wrap(), script, routed);
  expect(outputs).toEqual([expect.objectContaining({ placed: true }), 5000]);
  expect((await replay(message.parts)).outputs).toEqual(read);
});

test("middleware and events apply to the code's calls", async () => {
  const ended = [];
  const guard = {
    name: 'guard',
    onToolCall: ({ name }) => (name === 'count' ? deny('no') : allow()),
    onToolResult: ({ name, result }) => (name === 'load' ? allow(result.slice(0, 2)) : allow()),
  };
  const onEvent = ({ type, payload }) =>
    type.endsWith('tool_end') && ended.push([payload.toolName, payload.error]);
  const { wrap } = app({ load, count, code: codeModeTool() }, { middleware: [guard], onEvent });
  const js =
    "const rows = await tools.load({}); return [rows.length, await tools.count({ rows }).catch(() => 'denied')];";
  expect((await turn('anthropic', wrap(), [running(js)], routed)).outputs).toEqual([[2, 'denied']]);
  expect(ended).toEqual([
    ['load', undefined],
    ['count', true],
    ['code', undefined],
  ]);
});

test.each([
  ['needsApproval', { needsApproval: ({ rows }) => rows.length > 9 }, undefined],
  ['a rule', {}, { count: 'user-approval' }],
])('code cannot pass a ref to a tool that has %s', async (_, definition, toolApproval) => {
  const execute = vi.fn();
  const { store, wrap } = app(
    { load, count: { ...count, ...definition, execute }, code: codeModeTool() },
    { toolApproval },
  );
  const { meta } = await store.put(scope, { kind: 'k', mediaType: 'application/json', data: ROWS });
  const js = `return await tools.count({ rows: '${meta.ref}' }).catch(() => 'refused');`;
  const { outputs } = await turn('anthropic', wrap(), [running(js)], { ...routed, toolApproval });
  expect([outputs, execute.mock.calls]).toEqual([['refused'], []]);
});
