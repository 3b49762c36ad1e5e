/** The steps that tools from `defineTool` add to the life of a call. */
import { CallPaused, runCall, type CallLife } from '../claim-check/call/life.js';
import { declaresRefs } from '../claim-check/refs/host-tool.js';
import { fitOutcome, writeOutcome } from '../text/outcome.js';
import { askThrown, checkedApproval, denialByPerson } from '../tools/ask.js';
import { enforceCeiling } from './ceiling.js';
import { conversationOf, resolveRefs, type CallContext } from './context.js';
import { execute } from './execute.js';
import { withDataRestored, withRefsRestored, type Replacement } from './replacement.js';
import { middlewareSteps } from './review.js';
import { waitingScript } from './script-pause.js';
import { findTool, validateArguments } from './validate.js';
import { pauseFor } from './wait.js';
import type { Arguments, ResolvedArguments } from '../claim-check/refs/arguments.js';
import type { CallOutcome } from '../claim-check/scoped/outcome.js';
import type { PausedScript, ScriptHost } from '../claim-check/scripts/host.js';
import type { HostOutcome } from '../vocabulary/model.js';
import type { WaitingCall } from './types.js';

/** A person's answer to a call's last ask, or their refusal of any. */
export interface Answered {
  readonly waiting: WaitingCall;
  readonly answer: unknown;
}

interface ResumedScript {
  readonly script: PausedScript<WaitingCall>;
  readonly answer: unknown;
}

type Life = Omit<CallLife<CallOutcome>, 'signal' | 'tracker' | 'recorder'>;

/** Takes one call from its arguments to what the model reads, or on from where it waited. It rejects only on an abort. */
export async function dispatch(
  context: CallContext,
  answered?: Answered,
): Promise<HostOutcome | WaitingCall> {
  try {
    const life = answered ? resumedCall(context, answered) : newCall(context);
    const { call, run, track } = context;
    const recorder = conversationOf(context)?.record(call);
    const { placed } = await runCall(call, { ...life, signal: run.signal, tracker: track(call), recorder });
    const { text, error, images, verbatim } = placed;
    return { text, ...(error && { error }), ...(images && { images }), ...(verbatim && { verbatim }) };
  } catch (thrown) {
    if (thrown instanceof CallPaused) return thrown.state as WaitingCall;
    throw thrown;
  }
}

function newCall(context: CallContext): Life {
  const { setup, run, call } = context;
  let passed: Arguments;
  let replacement: Replacement = {};
  const about = { id: call.id, name: call.name, runId: run.runId, identity: run.scope, signal: run.signal };
  const { guard, review } = middlewareSteps(setup.middleware, about, (asks) =>
    pauseFor(context, 'approval', asks, replacement),
  );
  return {
    tool: () => findTool(context) ?? { name: call.name },
    resolve: (tool, args) => resolveRefs(context, tool, args),
    validate: (args) => validateArguments(context, (passed = args)),
    async guard(args) {
      const verdict = await guard(args);
      if (verdict.args) replacement = withRefsRestored(context, verdict.args, passed);
      return verdict;
    },
    perform: (resolved) => perform(context, resolved, replacement),
    review,
    place: (outcome) => writeForModel(context, outcome),
  };
}

/** Middleware has judged the call before its pause. Arguments that it replaced stand, and are not validated. */
function resumedCall(context: CallContext, { waiting, answer }: Answered): Life {
  const life = newCall(context);
  const approval = waiting.kind === 'approval' ? checkedApproval(answer) : undefined;
  const unresolved = async (_tool: unknown, args: Arguments): Promise<ResolvedArguments> => ({
    args,
    inputs: {},
  });

  // A script goes on whatever the answer is: its waiting calls get that.
  if (approval?.approved || waiting.script) {
    const approved: Life = {
      ...life,
      guard: () => ({}),
      perform: (all) => perform(context, all, waiting, waiting.script && { script: waiting.script, answer }),
    };
    if (!waiting.args) return approved;
    return {
      ...approved,
      // A passed ref that middleware replaced is needed no longer, and may have expired.
      resolve: (tool, args) =>
        (waiting.refPaths || declaresRefs(tool) ? life.resolve : unresolved)(tool, args),
      validate: (passed) => passed,
      guard: (passed) => ({ args: withDataRestored(waiting, passed) }),
    };
  }

  // The tool will not run. Only result middleware reads the arguments, so an expired ref must not cost the answer.
  async function asMiddlewareSawThem(given: Arguments): Promise<Arguments> {
    const tool = findTool(context);
    const { args } = await (tool && !declaresRefs(tool) ? life.resolve : unresolved)(tool!, given);
    return validateArguments(context, args);
  }
  return {
    ...life,
    resolve: unresolved,
    validate: (given) => waiting.args ?? asMiddlewareSawThem(given).catch(() => given),
    guard: () => ({
      args: waiting.args,
      approval:
        approval && (() => Promise.reject(new Error(denialByPerson(context.call.name, approval.reason)))),
    }),
    perform: () => enforceCeiling(findTool(context), { result: answer }),
  };
}

async function perform(
  context: CallContext,
  { args, inputs }: ResolvedArguments,
  replacement: Replacement,
  resumed?: ResumedScript,
): Promise<CallOutcome> {
  await context.beforeRunning?.();
  const tool = findTool(context);
  if (!tool) {
    const script = scriptHost(context, resumed);
    return conversationOf(context)!
      .call({ ...context.call, args }, { script })
      .catch((thrown: unknown) => {
        if (!(thrown instanceof CallPaused)) throw thrown;
        throw new CallPaused({
          ...waitingScript(thrown.state as PausedScript<WaitingCall>),
          args: replacement.args,
        });
      });
  }
  try {
    return enforceCeiling(tool, await execute(context, tool, { args: { ...args }, inputs }));
  } catch (thrown) {
    const ask = askThrown(thrown);
    if (!ask) throw thrown;
    return pauseFor(context, 'question', [ask], replacement);
  }
}

/** A script's calls take the same steps as the model's own. */
function scriptHost(context: CallContext, resumed?: ResumedScript): ScriptHost {
  const { setup, track, onScriptCall } = context;
  const { scope, runId, onEvent } = context.run;
  const waitingById = new Map(resumed?.script.calls.map(({ id, state }) => [id, state]));
  return {
    track,
    onCall: onScriptCall,
    pauses: setup.canPause ? { resumed: resumed?.script } : undefined,
    stepsOf(call) {
      const inner: CallContext = {
        setup,
        run: { scope, runId, onEvent, signal: call.signal },
        call,
        track,
        isInScript: true,
      };
      const waiting = waitingById.get(call.id);
      return waiting ? resumedCall(inner, { waiting, answer: resumed!.answer }) : newCall(inner);
    },
  };
}

async function writeForModel(context: CallContext, outcome: CallOutcome): Promise<HostOutcome> {
  const { setup, call } = context;
  const isPlaced = setup.placesResults && !setup.internalTools.some(({ name }) => name === call.name);
  if (isPlaced) return conversationOf(context)!.place(call, outcome);
  return fitOutcome(await writeOutcome(call.name, outcome), setup.maxToolResultChars ?? Infinity);
}
