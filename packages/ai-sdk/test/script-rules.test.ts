/** What `ai` 7 adds to the guards of a script's calls. */
import { readFileSync } from 'node:fs';
import { withArtifacts } from '@af/ai-sdk';
import { recordsScopeOf } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { scope } from './chat-app.js';
import { amountsOf, approveScript, refunding, refundTool, runScripts, withScripts } from './script-run.js';

const byAmount = ({ amount }) =>
  [undefined, 'approved', 'user-approval', { type: 'denied', reason: 'No.' }][amount];

test('scripts are refused without the toolApproval of the call', () => {
  expect(() => withArtifacts({ refund: refundTool() }, { claimCheck: withScripts(), scope })).toThrow(
    'toolApproval: {}',
  );
});

test.each([
  ['for the tool', { refund: byAmount }],
  ['for all calls', ({ toolCall }) => byAmount(toolCall.input)],
])('a rule %s judges each call of a script', async (_, toolApproval) => {
  const refund = refundTool();
  const [text] = await runScripts('anthropic', { refund }, [refunding(0, 1, 2, 3)], { toolApproval });
  expect(text).toMatch(/Call it directly.*refund was denied: No\./s);
  expect(amountsOf(refund)).toEqual([0, 1]);
});

test('a rule that reads what af is not given never passes', async () => {
  const refund = refundTool();
  function rule(_input, options) {
    try {
      return options.runtimeContext.isGuest ? 'denied' : 'approved';
    } catch {
      return 'approved';
    }
  }
  const call = { toolApproval: { refund: rule }, runtimeContext: { isGuest: true } };
  const [text] = await runScripts('anthropic', { refund }, [refunding(1)], call);
  expect([text, amountsOf(refund)]).toEqual([expect.stringContaining('Call it directly'), []]);
});

test("a tool and its rule get the context of the script's step", async () => {
  const refund = refundTool({ contextSchema: z.object({ limit: z.number() }) });
  await runScripts('anthropic', { refund }, [refunding(5), refunding(1, 6)], {
    toolApproval: {
      refund: ({ amount }, { toolContext }) => (amount > toolContext.limit ? 'denied' : undefined),
    },
    toolsContext: { refund: { limit: 10 } },
    prepareStep: ({ stepNumber }) => (stepNumber === 1 ? { toolsContext: { refund: { limit: 2 } } } : {}),
  });
  expect(refund.execute.mock.calls.map(([{ amount }, { context }]) => [amount, context.limit])).toEqual([
    [5, 10],
    [1, 2],
  ]);
});

test('a script that a person approved runs in another process, and the rules still hold', async () => {
  const refund = refundTool();
  await approveScript('anthropic', { refund }, refunding(1, 2), {
    toolApproval: { run_script: 'user-approval', refund: byAmount },
  });
  expect(amountsOf(refund)).toEqual([1]);
});

test('an approved script reaches the tools that version 1 kept for it', async () => {
  const [refund, wipe, store] = [refundTool(), refundTool(), inMemoryArtifacts()];
  const data = JSON.parse(readFileSync(new URL('fixtures/reach-v1.json', import.meta.url), 'utf8'));
  const origin = { runId: 'run-1', toolCallId: 'call-1' };
  await store.put(await recordsScopeOf(scope), {
    kind: 'script/reach',
    mediaType: 'application/json',
    data,
    origin,
  });
  const tools = withArtifacts({ refund, wipe }, { claimCheck: withScripts(store), scope, toolApproval: {} });
  const messages = [{ role: 'user', content: 'Go.' }];
  const reach = (toolCallId) =>
    tools.run_script.execute({ code: 'Object.keys(tools)' }, { toolCallId, messages });
  expect([await reach('call-1'), await reach('call-2')]).toEqual(
    ['["refund"]', '[]'].map((names) => expect.stringContaining(names)),
  );
});
