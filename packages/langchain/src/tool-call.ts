import { failure, type CallOutcome, type Placed } from '@af/agent/claim-check';
import { ToolMessage } from '@langchain/core/messages';
import { MiddlewareError, ToolInvocationError, type ToolCallHandler, type ToolCallRequest } from 'langchain';
import { builtInTool } from './built-in.js';
import { placeInCommand } from './command.js';
import { mayHaveBeenJudged } from './guards.js';
import { copy, resultIn, withImageRefs, withText } from './messages.js';
import { inputSchemaOf } from './model-request.js';
import type { ClaimCheck, Conversation } from '@af/agent';

type Reply = Awaited<ReturnType<ToolCallHandler>>;

/** Resolves a call's refs, lets LangChain run it, and places what comes back. */
export async function answerCall(
  claimCheck: ClaimCheck,
  conversation: Conversation,
  request: ToolCallRequest,
  handler: (request: ToolCallRequest) => Reply | Promise<Reply>,
): Promise<Reply> {
  const { toolCall, tool, state, runtime } = request;
  const { id = '', name, args } = toolCall;
  const call = { id, name, args };
  const tracker = conversation.track(call);
  const builtIn = claimCheck.tools.find((spec) => spec.name === name);
  let inputs: CallOutcome['inputs'];
  let answered: { outcome: CallOutcome; message: ToolMessage } | undefined;
  let ending: Placed = { text: '' };

  const messageOf = (content: string, error?: true): ToolMessage =>
    new ToolMessage({ content, name, tool_call_id: id, status: error ? 'error' : 'success' });

  async function runBuiltIn(args: unknown): Promise<ToolMessage> {
    const outcome = await conversation.call({ ...call, args });
    const { result, error } = outcome;
    const text =
      typeof result === 'string' ? result : result instanceof Uint8Array ? '' : JSON.stringify(result);
    answered = { outcome, message: messageOf(text ?? '', error) };
    return copy(answered.message, {});
  }

  async function run(): Promise<Reply> {
    // A built-in tool checks its own arguments, and says better what is wrong with them.
    if (builtIn)
      return handler({ ...request, tool: builtInTool({ ...builtIn, inputSchema: {} }, runBuiltIn) });
    const hostTool = {
      name,
      inputSchema: inputSchemaOf(tool),
      isGuardedFirst: mayHaveBeenJudged(state.messages),
    };
    const resolved = await conversation
      .resolve(hostTool, args)
      .catch((error: unknown) => messageOf(String(failure(error).result), true));
    if (ToolMessage.isInstance(resolved)) return resolved;
    inputs = resolved.inputs;
    return handler({ ...request, toolCall: { ...toolCall, args: resolved.args } });
  }

  /** Once any middleware wraps tools, LangChain leaves this to it. The words are LangChain's own. */
  function answerThrow(error: unknown): ToolMessage {
    let cause = error;
    while (MiddlewareError.isInstance(cause)) cause = cause.cause;
    // Its message quotes the arguments, which must be the refs and not their data.
    if (ToolInvocationError.isInstance(cause))
      return messageOf(new ToolInvocationError(cause.toolError, toolCall).message, true);
    if (isControlFlow(error) || MiddlewareError.isInstance(error) || runtime.signal?.aborted) throw error;
    return messageOf(`${String(error)}\n Please fix your mistakes.`, true);
  }

  async function place(message: ToolMessage): Promise<ToolMessage> {
    const error = message.status === 'error' || undefined;
    ending = { text: message.text };
    // It is the run's answer, and is for the user.
    if (tool && 'returnDirect' in tool && tool.returnDirect && !error) return message;
    const own = message.content === answered?.message.content ? answered.outcome : undefined;
    const placed = await conversation.place(call, own ?? { result: resultIn(message), error, inputs });
    ending = placed;
    if (placed.verbatim && !own) return message;
    const shown = withText(message, placed.text);
    return placed.images ? withImageRefs(shown, placed.images) : shown;
  }

  tracker.start(args);
  try {
    const reply = await run().catch(answerThrow);
    runtime.signal?.throwIfAborted();
    return await (ToolMessage.isInstance(reply) ? place(reply) : placeInCommand(reply, id, place));
  } catch (error) {
    if (!isControlFlow(error)) ending = { text: String(failure(error).result), error: true };
    throw error;
  } finally {
    tracker.end(ending);
  }
}

/** LangGraph throws to pause a run, or to hand it to a parent graph. */
function isControlFlow(thrown: unknown): boolean {
  return (thrown as { is_bubble_up?: boolean } | undefined)?.is_bubble_up === true;
}
