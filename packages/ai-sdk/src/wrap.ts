import { isPlacedToolResult, mayHoldRefs } from '@af/agent/claim-check';
import { isRecord } from '@af/agent/internal';
import { isBinaryPayload, writeJson } from '@af/artifacts-core/payload';
import { dynamicTool, jsonSchema, type ToolSet } from 'ai';
import { approvalOf } from './approval.js';
import { declareTool, type KnownTool } from './declare.js';
import {
  BY_CODE,
  copyWith,
  isAsyncIterable,
  lastOf,
  modelOutputOf,
  type CallOptions,
  type Executable,
  type SdkTool,
} from './executable.js';
import { hookSteps, type Host, type SdkCall } from './host.js';
import { refuseMastraCall } from './mastra.js';
import { defaultOutput, outcomeIn, outputOf, withPlaced, type ModelOutput } from './model-output.js';
import { keepReach } from './reach.js';
import { replay } from './replay.js';
import { ticketOutput, ticketSchema } from './ticket-output.js';
import type { LLMImage, ToolSpec } from '@af/agent';
import type { CallOutcome, CallSteps, Placed, ScriptHost } from '@af/agent/claim-check';

/** `execute` gives the program its output, and `toModelOutput` gives what the model reads of it. */
export function wrapTool(host: Host, tool: KnownTool, source: SdkTool): SdkTool {
  if (!source.execute) return source;
  const { claimCheck, conversation, written } = host;
  const { name, wants } = tool;
  const own = source as Executable;
  const declared = declareTool(host, tool, source);
  const approval = approvalOf(host, tool, declared);
  // A vendor fixes the output of its own tools, so their text and JSON are not placed.
  const isVendors = source.type === 'provider' && !wants;
  const givesTickets = host.givesTickets && !isVendors;
  const isFixed = ({ result }: CallOutcome): boolean => isVendors && !isBinaryPayload(result);
  const isSmall = (output: unknown): boolean =>
    !isBinaryPayload(output) && asItIs({ result: output }).text.length <= claimCheck.maxInlineCharsOf(name);
  // Middleware judges only the last result of a stream, so an earlier one could show what it would remove.
  const isReviewed = host.middleware.some((hooks) => hooks.onToolResult !== undefined);

  async function run(input: unknown, call: SdkCall, start: (input: unknown) => unknown): Promise<unknown> {
    // Code computes with a result, so it gets what middleware left of the tool's own output, and nothing is stored.
    const { isByCode, signal } = call;
    let reviewed: CallOutcome | undefined;
    const steps: CallSteps<CallOutcome & { output: unknown; described: ModelOutput }> = {
      ...hookSteps(host, call),
      async tool() {
        await approval.assertJudged(input);
        return wants || mayHoldRefs(input) ? declared.describe(call.args) : tool;
      },
      validate: (args) => declared.validate(input, args),
      async perform(resolved) {
        const given = isRecord(input) ? await declared.toInput(resolved) : input;
        const output = await start(given);
        const described = isByCode
          ? defaultOutput(output)
          : await modelOutputOf(own, { toolCallId: call.id, input: given, output });
        return { ...outcomeIn(described), output, described };
      },
      place(outcome) {
        reviewed = outcome;
        if (isFixed(outcome)) return asItIs(outcome);
        return conversation[isByCode ? 'preview' : 'place'](call, outcome, { signal });
      },
      // Code mode pauses its code with this throw.
      passesThrough: (error) => isRecord(error) && error.name === 'HostFunctionInterruptSignal',
    };
    const { placed, isChanged, performed, thrown } = await conversation.runSteps(call, steps, { signal });
    if (isByCode && !reviewed?.error) return reviewed?.result;
    if (!performed || isByCode)
      throw placed.verbatim ? (thrown as Error) : new Error(placed.text, isChanged ? {} : { cause: thrown });
    if (input instanceof Object) written.set(input, withPlaced(performed.described, placed));
    return givesTickets ? ticketOutput(performed.output, { placed, isChanged }) : performed.output;
  }

  const wrapped: Executable = {
    execute(input, options) {
      refuseMastraCall(options);
      const call = callOf(name, input, options);
      host.offered?.endStep();
      let stream: ReadableStreamDefaultController | undefined;
      let last: unknown;
      const mustWait = wants || hookSteps(host, call).guard || mayHoldRefs(input) || call.signal?.aborted;
      const ending = run(input, call, (given) =>
        lastOf(mustWait ? own.execute(given, options) : early, (preliminary) => {
          if (!givesTickets || (!isReviewed && isSmall(preliminary))) stream?.enqueue((last = preliminary));
        }),
      );
      // The SDK must learn at once whether results are streamed. So the tool starts now, if no step can stop it.
      const early = mustWait ? undefined : attempt(() => own.execute(input, options));
      const isGenerator = own.execute.constructor.name === 'AsyncGeneratorFunction';
      if (!isGenerator && !isAsyncIterable(early)) return ending;
      return new ReadableStream({
        async start(controller) {
          stream = controller;
          const output = await ending;
          if (output !== last) stream.enqueue(output);
          stream.close();
        },
      });
    },

    toModelOutput(finished) {
      const call = callOf(name, finished.input, finished);
      const show = async (outcome: CallOutcome): Promise<Placed> =>
        isFixed(outcome) ? asItIs(outcome) : conversation.preview(call, outcome);
      return (
        written.get(finished.input as object) ??
        replay(host, call, finished.output, (output) => modelOutputOf(own, { ...finished, output }), show)
      );
    },
  };

  if (own.needsApproval || claimCheck.passesRefs(tool)) {
    wrapped.needsApproval = (input, options) => {
      const judge = (data: unknown): unknown =>
        typeof own.needsApproval !== 'function' || own.needsApproval(data, options);
      return approval.isNeeded(input, callOf(name, input, options), own.needsApproval ? judge : undefined);
    };
  }
  const caller = own.experimental_toolCaller;
  if (caller?.bind) {
    // The SDK runs the tool that `bind` makes, in place of this one.
    const bind = (tools: ToolSet): SdkTool => wrapTool(host, tool, caller.bind!(forCode(tools)));
    wrapped.experimental_toolCaller = { ...caller, bind };
  }
  if (givesTickets && own.outputSchema) wrapped.outputSchema = ticketSchema(own.outputSchema);
  return copyWith(source, declared.changes, wrapped);
}

/** The tools, with each of their calls marked as made by code. */
function forCode(tools: ToolSet): ToolSet {
  const marked = Object.entries(tools).map(([name, tool]): [string, SdkTool] => {
    const execute: Executable['execute'] = (input, options) =>
      (tool as Executable).execute(input, { ...options, [BY_CODE]: true });
    return [name, tool.execute ? copyWith(tool, { execute }) : tool];
  });
  return Object.fromEntries(marked);
}

/** What `run_script` needs beyond the other built-in tools. */
export interface ScriptTool {
  readonly hostFor: (options: CallOptions) => Promise<ScriptHost>;
  /** A `toolApproval` rule covers `run_script` itself, so a script may wait for a person. */
  readonly hasRule: boolean;
}

/** One of the claim check's own tools, as a tool of the SDK. An image's call leaves its ref in a history, and never its bytes. */
export function wrapBuiltIn(
  host: Host,
  { name, description, inputSchema }: ToolSpec,
  script?: ScriptTool,
): SdkTool {
  const { conversation } = host;
  return dynamicTool({
    description,
    inputSchema: jsonSchema(inputSchema),
    strict: false,
    async onInputAvailable(this: SdkTool, options) {
      if (script && (script.hasRule || this.needsApproval)) await keepReach(host, options);
    },
    async execute(input, options) {
      refuseMastraCall(options);
      const call = callOf(name, input, options);
      host.offered?.endStep();
      const step = { signal: call.signal, script: await script?.hostFor(options) };
      const { placed } = await conversation.runSteps(call, hookSteps(host, call), step);
      if (placed.error) throw new Error(placed.text);
      const { text, ticket } = placed;
      const images = placed.images?.map(({ ref, mediaType }) => ({ ref, mediaType }));
      if (images) return { text, images };
      return host.givesTickets && ticket ? ticket : text;
    },
    async toModelOutput({ toolCallId: id, output }) {
      if (isPlacedToolResult(output))
        return outputOf(await conversation.preview({ id, name }, { result: output }));
      if (!isRecord(output) || !Array.isArray(output.images)) return defaultOutput(output);
      const { text, images } = output as { text: string; images: LLMImage[] };
      const [loaded] = await conversation.loadImages([{ role: 'tool', content: text, images }]);
      return outputOf({ text: loaded!.content, images: loaded!.images });
    },
  });
}

function callOf(name: string, input: unknown, options: CallOptions): SdkCall {
  const { toolCallId: id, abortSignal: signal } = options;
  // Where the SDK's code mode is not among the wrapped tools, only the ids of its calls show them.
  const isByCode = options[BY_CODE] ?? /:tool-\d+$/.test(id);
  return { id, name, args: isRecord(input) ? input : { input }, signal, isByCode };
}

function asItIs({ result, error }: CallOutcome): Placed {
  return {
    text: typeof result === 'string' ? result : (writeJson(result, String) ?? 'null'),
    error,
    verbatim: true,
  };
}

/** A throw becomes a rejection, which an aborted call may never await. */
function attempt(work: () => unknown): unknown {
  let result: unknown;
  const settled = new Promise((resolve) => resolve((result = work())));
  settled.catch(() => {});
  return isAsyncIterable(result) ? result : settled;
}
