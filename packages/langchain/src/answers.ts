import { payloadText, type CallOutcome } from '@af/agent/claim-check';
import { MiddlewareError, ToolInvocationError, type ToolCallRequest } from 'langchain';
import { isControlFlow } from './hooks.js';
import { errorMessage, resultIn } from './messages.js';
import type { Reply } from './command.js';
import type { ToolMessage } from '@langchain/core/messages';

/** The later middleware, and then the tool. */
export type Handler = (request: ToolCallRequest) => Reply | Promise<Reply>;

export function outcomeIn(answer?: ToolMessage): CallOutcome {
  return { result: answer ? resultIn(answer) : '', error: answer?.status === 'error' || undefined };
}

export const isDirect = (tool: ToolCallRequest['tool']): boolean =>
  !!tool && 'returnDirect' in tool && !!tool.returnDirect;

export const endsRun = (thrown: unknown): boolean =>
  isControlFlow(thrown) || MiddlewareError.isInstance(thrown);

export function textOf(result: unknown): string {
  if (result instanceof Uint8Array) return payloadText(result, 'text/plain') ?? '';
  return typeof result === 'string' ? result : (JSON.stringify(result) ?? '');
}

/** All that the model could read of an outcome. A query can print what a hook is there to remove, so its note is included. */
export function wholeText({ result, note, error }: CallOutcome): string {
  return note && !error ? `${textOf(result)}\n${note}` : textOf(result);
}

/** The outcome with a hook's version of its `wholeText`. If that has as many lines, the last of them are still the note. */
export function withWholeText(outcome: CallOutcome, text: string): CallOutcome {
  const given = wholeText(outcome);
  if (text === given) return outcome;
  const { note, images, ...rest } = outcome;
  const lines = text.split('\n');
  if (!note || outcome.error || lines.length !== given.split('\n').length) return { ...rest, result: text };
  const noteLines = lines.splice(-note.split('\n').length);
  return { ...rest, result: lines.join('\n'), note: noteLines.join('\n') };
}

/** Once any middleware wraps tools, LangChain leaves this to it. The words are LangChain's own. */
export function answerThrow(thrown: unknown, { toolCall }: ToolCallRequest): ToolMessage {
  let cause = thrown;
  while (MiddlewareError.isInstance(cause)) cause = cause.cause;
  // Its message quotes the arguments, which must be the refs and not their data.
  if (ToolInvocationError.isInstance(cause))
    return errorMessage(toolCall, new ToolInvocationError(cause.toolError, toolCall).message);
  if (endsRun(thrown)) throw thrown;
  return errorMessage(toolCall, `${String(thrown)}\n Please fix your mistakes.`);
}
