import { assertConversationScope } from '@af/artifacts-core';
import { refuse } from '../base/checks.js';
import { assertOptions, rule, type OptionRules } from '../base/options.js';
import { newRunId } from '../events/events.js';
import { trackCall } from '../events/track.js';
import { shorten } from '../text/cut.js';
import { failure, fitOutcome, writeOutcome } from '../text/outcome.js';
import { attach } from './attach.js';
import { CallPaused, runCall } from './call/life.js';
import { HOST_RULES } from './call/host-settings.js';
import { isListed, passesRefs, type Settings } from './options.js';
import { pageLimits } from './tools/page-limits.js';
import { place, placePart } from './place.js';
import { policyFor } from './policy.js';
import { reasonFor, wayToReadWhole, type PayloadForm } from './reason.js';
import { describeRefs } from './refs/describe-refs.js';
import { resolvePassed, rejectRefs } from './refs/pass-refs.js';
import { resolveDeclared } from './refs/wants.js';
import { withImageData } from './scoped/images.js';
import { checkStoredClaim } from './scoped/redeem.js';
import { replay } from './replay.js';
import { shelvedResultIn } from './shelved-result.js';
import { argumentsOf } from './call/arguments.js';
import type { BuiltInTool } from './tools/built-in.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { View } from '../views/view.js';
import type { ToolCall } from '../vocabulary/tools.js';
import type { CallSteps } from './call/steps.js';
import type { Placing } from './placing.js';
import type { Recorder } from './recorder/recorder.js';
import type { Arguments, ResolvedArguments } from './refs/arguments.js';
import type { Author } from './refs/find-refs.js';
import type { HostTool } from './refs/host-tool.js';
import type { Caches, ScopedStore } from './scoped/context.js';
import type { CallOutcome } from './scoped/outcome.js';
import type { CallIdentity } from './scoped/put.js';
import type { ScriptHost, ScriptReach } from './scripts/host.js';
import type { Conversation, ConversationOptions, StepOptions } from './types.js';

const RULES: OptionRules<ConversationOptions> = {
  ...HOST_RULES,
  signal: rule.having('throwIfAborted', 'must be an AbortSignal, such as controller.signal'),
  onEvent: rule.callback,
  runId: rule.text,
  history: rule.callback,
  records: rule.group({ source: rule.text, isFlushed: rule.flag }),
};

/** What the conversations of one claim check share. */
export interface Shared {
  readonly settings: Settings;
  readonly builtIns: ReadonlyMap<string, BuiltInTool>;
  readonly caches: Caches;
  readonly recorder?: Recorder;
}

export function openConversation(
  { settings, builtIns, caches, recorder }: Shared,
  scope: ArtifactScope,
  options: ConversationOptions,
): Conversation {
  assertConversationScope(scope);
  if ('replays' in options)
    refuse('open no longer takes replays. Give a replayed result to conversation.preview.');
  assertOptions('open', options, RULES);
  const { runId = newRunId(), onEvent, tools = [], maxToolResultChars = Infinity } = options;
  const { store, ttlMs, readers, maxViewBytes } = settings;
  const list = isListed(settings, options);
  const ownSignal = options.signal ?? new AbortController().signal;
  const { history } = options;
  const findShelved: ScopedStore['findShelved'] =
    history && ((claim) => shelvedResultIn(history(), claim, settings, builtIns));
  const records = recorder && { ...options.records, ...recorder.listenerFor(scope, runId) };
  let trackedCalls = 0;

  function scoped({ signal = ownSignal }: StepOptions = {}): ScopedStore {
    return {
      store,
      scope,
      signal,
      ...caches,
      ttlMs,
      readers,
      maxViewBytes,
      sql: settings.sql,
      list,
      runId,
      onEvent,
      findShelved,
      records,
    };
  }

  function placing(call: CallIdentity, step?: StepOptions): Placing {
    return { scoped: scoped(step), call, policy: policyFor(call.name, settings, builtIns, options) };
  }

  /** The built-in tools' descriptions cover text. Only its ticket says that another file needs `#text` or `#base64`. */
  function reasonForFile(kind: string, form: PayloadForm, view: View): string | undefined {
    const isNeeded = form !== 'text' && (settings.passRefs || settings.images);
    if (!isNeeded) return wayToReadWhole(view, settings, options);
    return reasonFor({ kind, form, view }, settings, [...builtIns.keys()], options);
  }

  async function performBuiltIn(call: ToolCall, step?: StepOptions): Promise<CallOutcome> {
    const builtIn = builtIns.get(call.name);
    if (!builtIn) throw new Error(`There is no built-in tool "${shorten(call.name, 80)}".`);
    return builtIn.perform(argumentsOf(call.name, call.args), {
      scoped: scoped(step),
      call,
      limits: pageLimits(settings, options),
      copyToFile: options.copyToFile,
      showsImages: settings.images,
      builtInNames: [...builtIns.keys()],
      reach: step?.script && reachOf(step.script),
    });
  }

  function reachOf(host: ScriptHost): ScriptReach {
    return {
      ...host,
      tools: host.tools ?? tools,
      run: (call, steps) =>
        runCall(call, {
          ...steps,
          signal: call.signal,
          tracker: host.track?.(call) ?? conversation.track(call),
          recorder: conversation.record(call),
          resolve: (tool, args) => resolve(scoped(call), tool, args, 'script'),
        }),
      async keep(call, outcome, part) {
        const ticket = await placePart(placing(call, call), part, outcome);
        return 'refused' in ticket ? undefined : ticket.ref;
      },
    };
  }

  async function resolve(
    store: ScopedStore,
    tool: HostTool,
    args: Arguments,
    author: Author,
  ): Promise<ResolvedArguments> {
    if (builtIns.has(tool.name)) return { args, inputs: {} };
    if (passesRefs(settings, tool)) return resolvePassed(store, tool, args, author);
    if (passesRefs(settings, { ...tool, isGuardedFirst: false, takesNoRefs: false }))
      await rejectRefs(store, tool, args, author);
    return resolveDeclared(store, tool, args);
  }

  const conversation: Conversation = {
    async run(call, execute, { runTool, ...step } = {}) {
      const steps = builtIns.has(call.name) ? {} : performing(execute);
      const script: ScriptHost | undefined = runTool && {
        stepsOf: (inner) => performing((args) => runTool({ ...inner, args })),
      };
      return (await conversation.runSteps(call, steps, { script, ...step })).placed;
    },

    runSteps: <Outcome extends CallOutcome>(call: ToolCall, steps: CallSteps<Outcome>, step?: StepOptions) =>
      runCall(call, {
        ...steps,
        signal: step?.signal ?? ownSignal,
        tracker: conversation.track(call),
        recorder: conversation.record(call),
        tool: steps.tool ?? tools.find(({ name }) => name === call.name) ?? { name: call.name },
        resolve: (tool, args) => conversation.resolve(tool, args, step),
        perform:
          steps.perform ?? (({ args }) => conversation.call({ ...call, args }, step) as Promise<Outcome>),
        place: steps.place ?? ((outcome) => conversation.place(call, outcome, step)),
      }),

    resolve: async (tool, given, step) => resolve(scoped(step), tool, argumentsOf(tool.name, given), 'model'),

    async call(call, step) {
      const outcome = await performBuiltIn(call, step).catch((thrown: unknown) => {
        if (thrown instanceof CallPaused) throw thrown;
        return failure(thrown);
      });
      scoped(step).signal.throwIfAborted();
      return outcome;
    },

    async place(call, outcome, step) {
      const builtIn = builtIns.get(call.name);
      if (!builtIn || builtIn.makesData || outcome.error) return place(placing(call, step), outcome);
      const answer = fitOutcome(await writeOutcome(call.name, outcome), maxToolResultChars);
      return outcome.images ? { text: answer.text, images: outcome.images } : answer;
    },

    async keep(call, part, step) {
      const ticket = await placePart(placing(call, step), part);
      return 'refused' in ticket ? undefined : ticket;
    },

    preview: (call, outcome, step) => replay(placing(call, step), outcome),
    // A person's look at a call is no use of its refs, so it publishes nothing.
    describeRefs: (args, step) => describeRefs({ ...scoped(step), onEvent: undefined }, args),
    attach: (file, step) =>
      attach(scoped(step), file, { previewChars: settings.previewChars, reason: reasonForFile }),
    loadImages: (messages, step) =>
      Promise.all(
        messages.map(async (message) => (message.images ? withImageData(scoped(step), message) : message)),
      ),
    check: (claim, step) => checkStoredClaim(scoped(step), claim),
    track: (call) => trackCall({ runId, onEvent }, call, trackedCalls++),
    record: (call) => recorder?.begin(scoped(), call, builtIns.get(call.name)?.recordedAs),
  };
  return conversation;
}

function performing(execute: (args: Arguments) => unknown): CallSteps {
  return { perform: async ({ args }) => ({ result: await execute(args) }) };
}
