import {
  answerThrow,
  endsRun,
  isDirect,
  outcomeIn,
  textOf,
  wholeText,
  withWholeText,
  type Handler,
} from './answers.js';
import { builtInTool } from './built-in.js';
import { answerIn, withAnswer, type Reply } from './command.js';
import { applyFilters, BLOCKED } from './filters.js';
import { errorMessage, withImageRefs, withText } from './messages.js';
import type { Hook } from './hooks.js';
import type { WatchArguments } from './passed-arguments.js';
import type { Script } from './script.js';
import type { Conversation, ToolSpec } from '@af/agent';
import type { CallOutcome, HostTool, Placed } from '@af/agent/claim-check';
import type { ToolMessage } from '@langchain/core/messages';
import type { ToolCallRequest } from 'langchain';

/** What the middleware knows of one call. */
export interface CallSetting {
  readonly conversation: Conversation;
  readonly tool: HostTool;
  readonly builtIn?: ToolSpec;
  readonly filters: readonly Hook[];
  /** Present if the call holds a ref that a guard could not see through: what its refusal ends with. */
  readonly refusal?: string;
  /** Present for a call of `run_script`. */
  readonly script?: Script;
  /** Present if calls are recorded or logged, and later middleware may change or stop one. */
  readonly watch?: WatchArguments;
}

interface Performed extends CallOutcome {
  readonly reply: Reply;
  readonly answer?: ToolMessage;
  /** The outcome is a built-in tool's, of which the message holds only the text. */
  readonly isOwn?: boolean;
}

/** Takes a call through the claim check, with the later middleware and the tool as the step that performs it. */
export async function answerCall(
  { conversation, tool, builtIn, filters, refusal, script, watch }: CallSetting,
  request: ToolCallRequest,
  handler: Handler,
): Promise<{ reply: Reply; placed: Placed }> {
  const { toolCall, runtime } = request;
  const call = { ...toolCall, id: toolCall.id ?? '' };
  let own: { outcome: CallOutcome; text: string } | undefined;
  let blocked: string | undefined;
  let werePassed = (): boolean => !watch;

  async function runBuiltIn(args: unknown): Promise<ToolMessage> {
    const outcome = await conversation.call({ ...call, args }, { script: script?.host });
    own = { outcome, text: wholeText(outcome) };
    return Object.assign(errorMessage(call, own.text), { status: outcome.error ? 'error' : 'success' });
  }

  async function perform({ args }: { args: Record<string, unknown> }): Promise<Performed> {
    // Its approval was skipped, so it must not run even if `resolve` let it through.
    if (refusal !== undefined)
      throw new Error(`${call.name} did not run: it takes no art_ refs. Leave them out.`);
    // A built-in tool checks its own arguments, and says better what is wrong with them.
    const runner = builtIn ? builtInTool({ ...builtIn, inputSchema: {} }, runBuiltIn) : request.tool;
    if (watch) werePassed = watch(args);
    const run = async (): Promise<Reply> =>
      handler({ ...request, tool: runner, toolCall: { ...toolCall, args } });
    const reply = await run().catch((thrown: unknown) => answerThrow(thrown, request));
    script?.throwIfRunEnded();
    const answer = answerIn(reply, call.id);
    if (!own) return { ...outcomeIn(answer), reply, answer };
    if (answer?.content === own.text) return { ...own.outcome, reply, answer, isOwn: true };
    const { result, error } = outcomeIn(answer);
    const rewritten = withWholeText({ ...own.outcome, error }, textOf(result));
    return { ...withReport(rewritten, script && own.outcome), reply, answer, isOwn: true };
  }

  async function review(outcome: CallOutcome): Promise<CallOutcome> {
    if (refusal) return { ...outcome, result: `${textOf(outcome.result)} ${refusal}` };
    const filtered = await applyFilters(filters, outcome, runtime);
    if (filtered === BLOCKED) blocked = wholeText(outcome);
    return filtered;
  }

  // The result of a `returnDirect` tool is the run's answer, and is for the user.
  const staysWhole = ({ error }: CallOutcome): boolean => isDirect(request.tool) && !error;

  const { placed, performed, isChanged } = await conversation.runSteps(call, {
    tool,
    perform,
    review,
    place: (outcome) =>
      staysWhole(outcome) ? { text: textOf(outcome.result) } : conversation.place(call, outcome),
    passesThrough: endsRun,
    passedArguments: () => werePassed(),
  });
  // A blocked result is not stored. It goes on whole, so that the filter ends the run on it in its own way.
  const text = blocked ?? placed.text;
  if (!performed) return { reply: errorMessage(call, text), placed };
  const { reply, answer, isOwn } = performed;
  if (!answer || staysWhole(performed) || (placed.verbatim && !isOwn && !isChanged)) return { reply, placed };
  const shown = withText(answer, text);
  return { reply: withAnswer(reply, placed.images ? withImageRefs(shown, placed.images) : shown), placed };
}

/** A script's answer that middleware rewrote still says which calls were made. That is the first line of its note. */
function withReport(rewritten: CallOutcome, ofScript: CallOutcome | undefined): CallOutcome {
  const note = ofScript?.note?.split('\n')[0];
  if (!note || rewritten.note?.startsWith(note)) return rewritten;
  return rewritten.error
    ? { ...rewritten, result: `${textOf(rewritten.result)}\n${note}` }
    : { ...rewritten, note: [note, rewritten.note].join('\n').trim() };
}
