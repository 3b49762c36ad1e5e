// Compiled by types.test.ts against `ai` 7, which alone has these options.
import { createClaimCheck } from '@af/agent/claim-check';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { experimental_codeModeTool as codeModeTool } from '@ai-sdk/code-mode';
import { generateText, tool, type LanguageModel } from 'ai';
import { z } from 'zod';

const pay = tool({
  inputSchema: z.object({ amount: z.number() }),
  contextSchema: z.object({ account: z.string() }),
  execute: ({ amount }, { context }) => `${amount} from ${context.account}`,
});
const toolApproval = {
  pay: ({ amount }: { amount: number }) => (amount > 1000 ? 'user-approval' : undefined),
};
const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
const tools = withArtifacts(
  { pay, code: codeModeTool() },
  { claimCheck, scope: { conversationId: 'c' }, toolApproval },
);

export async function program(model: LanguageModel): Promise<void> {
  const call = { model, tools, prompt: '', toolApproval };
  const { staticToolResults } = await generateText({
    ...call,
    toolsContext: { pay: { account: 'a' } },
    experimental_toolCallers: { pay: ['code'] },
  });
  for (const result of staticToolResults)
    if (result.toolName === 'pay') void (result.input.amount satisfies number);
  // @ts-expect-error The context keeps its type.
  await generateText({ ...call, toolsContext: { pay: { account: 1 } } });
}
