import { toSmartString } from '@openai/agents/utils';
import type { ToolCall } from '@af/agent';
import type { CallSteps, Conversation } from '@af/agent/claim-check';
import type { FunctionTool, protocol, RunContext, Span, SpanData, ToolInputParameters } from '@openai/agents';

export type SdkTool = FunctionTool<unknown, ToolInputParameters>;
export type SdkCall = protocol.FunctionCallItem;
export type Open = (run: RunContext) => Conversation;

export function callOf(name: string, call?: SdkCall, json = call?.arguments ?? '{}'): ToolCall {
  try {
    return { id: call?.callId ?? '', name, args: JSON.parse(json) };
  } catch {
    return { id: call?.callId ?? '', name, args: {} };
  }
}

/** Resolves to what the run keeps: the tool's very output, unless it was stored. Images and files in it stay. */
export async function runCall(
  conversation: Conversation,
  own: SdkTool,
  steps: CallSteps,
  { toolCall, input, signal }: { toolCall?: SdkCall; input?: string; signal?: AbortSignal },
): Promise<unknown> {
  const call = callOf(own.name, toolCall, input);
  const place: CallSteps['place'] = ({ result, ...outcome }) => {
    // A ticket would break the schema that the tool promises, or the program that called it.
    if (own.outputSchema || toolCall?.caller?.type === 'program')
      return { text: toSmartString(result), error: outcome.error, verbatim: true };
    return conversation.place(call, { ...outcome, result: contentOf(result) }, { signal });
  };
  const { placed, performed } = await conversation.runSteps(call, { ...steps, place }, { signal });
  if (performed && placed.verbatim) return performed.result;
  const parts = [performed?.result].flat();
  const media = parts.every(isPart) ? parts.filter((part) => !('text' in part)) : [];
  return media.length > 0 ? [{ type: 'text', text: placed.text }, ...media] : placed.text;
}

/** The SDK makes a result of a tool's throw, and tells only the call's span that it did. This tells whether it has. */
export function watchForThrow(span: Span<SpanData>): () => true | undefined {
  let hasThrown: true | undefined;
  const setError = span.setError.bind(span);
  span.setError = (given) => {
    // A tool may note an error of its own on the span, and still succeed.
    if (given.message.startsWith('Error running tool')) hasThrown = true;
    setError(given);
  };
  return () => hasThrown;
}

/** Of an output that is content parts, their text. */
export function contentOf(output: unknown): unknown {
  const parts = [output].flat();
  return parts.length > 0 && parts.every(isPart) ? textOf(parts) : output;
}

export function textOf(parts: readonly object[]): string {
  return parts.flatMap((part) => ('text' in part ? part.text : [])).join('\n');
}

/** The SDK sends an output of such parts to the model as content, and not as JSON. */
function isPart(value: unknown): value is object {
  const part = Object(value) as Record<string, unknown>;
  if (part.type !== 'image' && part.type !== 'file')
    return part.type === 'text' && typeof part.text === 'string';
  return ['image', 'imageUrl', 'file', 'fileData', 'fileUrl', 'fileId', 'data'].some((key) => part[key]);
}
