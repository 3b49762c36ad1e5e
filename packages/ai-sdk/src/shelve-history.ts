import { assertHostOptions } from '@af/agent/internal';
import { outcomeIn, outputOf, type ModelOutput } from './model-output.js';
import type { LLMMessage } from '@af/agent';
import type { ClaimCheck } from '@af/agent/claim-check';
import type { ModelMessage, ToolResultPart } from 'ai';

/** `ai` 7 starts each step from the last one's request, and shelving needs the whole history. */
const unshelved = new WeakMap<ModelOutput, ModelOutput>();

/**
 * A `prepareStep` that keeps each request within the claim check's `history`. The response's messages stay whole.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { shelveHistory, withArtifacts } from '@af/ai-sdk';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { generateText, type LanguageModel, type ToolSet } from 'ai';
 *
 * declare const model: LanguageModel, myTools: ToolSet;
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), history: { maxTokens: 20_000 } });
 * const tools = withArtifacts(myTools, { claimCheck, scope: { conversationId: 'chat-1' } });
 * await generateText({ model, tools, prompt: 'Audit every page.', prepareStep: shelveHistory(claimCheck) });
 * ```
 */
export function shelveHistory(
  claimCheck: ClaimCheck,
): (step: { readonly messages: readonly ModelMessage[] }) => { messages: ModelMessage[] } {
  assertHostOptions('shelveHistory', { claimCheck }, {});
  return ({ messages }) => {
    const history = messages.flatMap(toHistory);
    const request = claimCheck.shelve(history);
    const outputs = history.flatMap(({ whole }, index) => {
      if (!whole) return [];
      const { content: text, error } = request[index]!;
      if (request[index] === history[index]) return [whole];
      const line = outputOf({ text, error });
      unshelved.set(line, whole);
      return [line];
    });

    let next = 0;
    return {
      messages: messages.map((message) => {
        if (message.role !== 'tool') return message;
        const content = message.content.map((part) =>
          part.type === 'tool-result' ? { ...part, output: outputs[next++]! } : part,
        );
        return { ...message, content };
      }),
    };
  };
}

type Entry = LLMMessage & { readonly whole?: ModelOutput };

/** Only what shelving looks at: the calls, their results, and where a step ends. */
function toHistory({ role, content }: ModelMessage): Entry[] {
  if (role === 'tool') return content.filter((part) => part.type === 'tool-result').map(toResult);
  if (role !== 'assistant' || typeof content === 'string') return [{ role: 'user', content: '' }];
  const toolCalls = content.flatMap((part) =>
    part.type === 'tool-call' && !part.providerExecuted
      ? { id: part.toolCallId, name: part.toolName, args: part.input }
      : [],
  );
  return [{ role, content: '', toolCalls }];
}

function toResult({ toolCallId, toolName, output }: ToolResultPart): Entry {
  const whole = unshelved.get(output) ?? output;
  const { result, error } = outcomeIn(whole);
  const files = whole.type === 'content' ? whole.value.filter(({ type }) => type !== 'text') : [];
  // A result that is still JSON has no ref, and shelving only counts images.
  const content = typeof result === 'string' ? result : '';
  const images = files.map(() => ({ ref: '', mediaType: '' }));
  return { role: 'tool', content, toolCallId, toolName, error, images, whole };
}
