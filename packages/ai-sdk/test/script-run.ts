import { createClaimCheck } from '@af/agent/claim-check';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { generateText, stepCountIs, tool } from 'ai';
import { vi } from 'vitest';
import { z } from 'zod';
import { scope } from './chat-app.js';
import { calling, vendor } from './vendor.js';

const query = quickjsRunner();

export const withScripts = (store = inMemoryArtifacts()) =>
  createClaimCheck({ store, query, scripts: { tools: 'all' } });
export const refundTool = (more = {}) =>
  tool({
    inputSchema: z.object({ amount: z.coerce.number() }),
    execute: vi.fn(() => 'Refunded.'),
    ...more,
  });
export const amountsOf = ({ execute }) => execute.mock.calls.map(([{ amount }]) => amount);
/** Its result has each call's result or error. */
export const refunding = (...amounts) =>
  `await Promise.all(${JSON.stringify(amounts)}.map((amount) => tools.refund({ amount }).catch((error) => error.message)))`;

/** Runs each script in a step of its own, and gives their answers. */
export async function runScripts(
  name,
  own,
  codes,
  { toolApproval = {}, middleware = [], change = (tools) => tools, generate = generateText, ...call } = {},
) {
  const steps = codes.map((code) => calling(['run_script', { code }]));
  const { model } = await vendor(name, [...steps, { content: 'Done.' }]);
  const tools = change(withArtifacts(own, { claimCheck: withScripts(), scope, toolApproval, middleware }));
  const result = await generate({
    model,
    tools,
    toolApproval,
    prompt: 'Go.',
    stopWhen: stepCountIs(9),
    ...call,
  });
  return (await result.steps)
    .flatMap(({ content }) => content)
    .flatMap(({ type, output, error }) =>
      /^tool-(result|error)$/.test(type) ? String(output ?? error) : [],
    );
}

/** A person approves the script. Each request wraps the tools anew, and shares only the store, as another process would. */
export async function approveScript(
  name,
  own,
  code,
  { toolApproval = {}, change = (tools) => tools, generate = generateText, ...call } = {},
) {
  const { model } = await vendor(name, [calling(['run_script', { code }]), { content: 'Done.' }]);
  const store = inMemoryArtifacts();
  async function request(messages) {
    const tools = change(withArtifacts(own, { claimCheck: withScripts(store), scope, toolApproval }));
    const history = [{ role: 'user', content: 'Go.' }, ...messages];
    const result = await generate({ model, tools, toolApproval, messages: history, ...call });
    return { content: await result.content, response: await result.response };
  }
  const { content, response } = await request([]);
  const { approvalId } = content.find(({ type }) => type === 'tool-approval-request');
  const answer = { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved: true }] };
  await request([...response.messages, answer]);
}
