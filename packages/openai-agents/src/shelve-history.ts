import { READ_ARTIFACT_TOOL_NAME, type ClaimCheck, type Conversation } from '@af/agent/claim-check';
import { assertHostOptions } from '@af/agent/internal';
import { callOf, textOf } from './call.js';
import type { LLMImage, LLMMessage, ToolCall } from '@af/agent';
import type { AgentInputItem, CallModelInputFilter, protocol } from '@openai/agents';

type Output = protocol.FunctionCallResultItem['output'];

/** A run's state and its session name an image by its ref. Only a request has the bytes. */
export const imageFooter = ({ mediaType, ref }: LLMImage): string => `\n[${mediaType}: ${ref}]`;
const IMAGE_FOOTER = /\n\[(image\/\w+): (art_\w+)\]$/;

/** A filter is told no scope. It finds one here, by the `invoke` of a built-in tool of its agent. */
export const imageSources = new WeakMap<object, (context: unknown) => Conversation>();

/**
 * A `callModelInputFilter` that keeps each request within the claim check's `history`, and gives it the images that
 * `read_artifact` showed. The run's own history stays as it is.
 *
 * @example
 * ```ts
 * import { shelveHistory } from '@af/openai-agents';
 * import { run, type Agent } from '@openai/agents';
 * import type { ClaimCheck } from '@af/agent/claim-check';
 *
 * declare const agent: Agent, claimCheck: ClaimCheck;
 *
 * await run(agent, 'Compare the reports.', { callModelInputFilter: shelveHistory(claimCheck), maxTurns: 100 });
 * ```
 */
export function shelveHistory(claimCheck: ClaimCheck): CallModelInputFilter {
  assertHostOptions('shelveHistory', { claimCheck }, {});
  return async ({ modelData, agent, context }) => {
    const history = messagesOf(modelData.input);
    const shelved = claimCheck.shelve(history);
    const open = agent.tools.map((tool) => 'invoke' in tool && imageSources.get(tool.invoke)).find(Boolean);
    const request =
      open && shelved.some(({ images }) => images) ? await open(context).loadImages(shelved) : shelved;
    const input = modelData.input.map((item, index) =>
      item.type === 'function_call_result' && request[index] !== history[index]
        ? { ...item, output: outputOf(request[index]!) }
        : item,
    );
    return { ...modelData, input };
  };
}

/** One message for each item. The SDK has an item for each call, so each of a reply's messages lists all of its calls. */
function messagesOf(items: readonly AgentInputItem[]): LLMMessage[] {
  let toolCalls: ToolCall[] = [];
  return items.map((item) => {
    if (item.type === 'function_call') toolCalls.push(callOf(item.name, item));
    if (item.type !== 'function_call_result') return { role: 'assistant', content: '', toolCalls };
    toolCalls = [];
    const content = shelvableText(item.output);
    const [, mediaType, ref] = (item.name === READ_ARTIFACT_TOOL_NAME && IMAGE_FOOTER.exec(content)) || [];
    const images = mediaType && ref ? [{ mediaType, ref }] : undefined;
    return { role: 'tool', toolName: item.name, toolCallId: item.callId, content, ...(images && { images }) };
  });
}

/** A tool's own images and files are not stored, so a result that has one stays. */
function shelvableText(output: Output): string {
  if (typeof output === 'string') return output;
  const parts = [output].flat();
  return (parts.every((part) => 'text' in part) && textOf(parts)) || '';
}

function outputOf({ content: text, images = [] }: LLMMessage): Output {
  if (images.length === 0) return { type: 'text', text };
  const shown = images.map(({ mediaType, data }) => ({
    type: 'input_image' as const,
    image: `data:${mediaType};base64,${data}`,
  }));
  return [{ type: 'input_text', text }, ...shown];
}
