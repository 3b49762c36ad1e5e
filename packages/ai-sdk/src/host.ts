import { failure } from '@af/agent/claim-check';
import { cannotAsk, reviewCall, reviewResult } from '@af/agent/dispatch';
import type { MiddlewareCall, ToolCall, ToolMiddleware } from '@af/agent';
import type {
  CallOutcome,
  ClaimCheck,
  Conversation,
  ConversationOptions,
  Placed,
  ResolvedArguments,
} from '@af/agent/claim-check';
import type { ArtifactScope } from '@af/artifacts-core';

type Arguments = Record<string, unknown>;
type Tracker = ReturnType<Conversation['track']>;
type PlaceOptions = Parameters<Conversation['place']>[2];

export interface SdkCall extends ToolCall {
  readonly args: Arguments;
  readonly signal?: AbortSignal;
}

/** What is particular to one tool in a call. Either step may throw what the model should read. */
export interface CallSteps<Outcome extends CallOutcome> {
  /** Gives the arguments that middleware judges. */
  prepare(): Promise<ResolvedArguments>;
  perform(allowed: ResolvedArguments): Promise<Outcome>;
}

export interface Written {
  /** What the model reads. */
  readonly placed: Placed;
  /** Middleware replaced the result. */
  readonly isChanged?: true;
}

export interface Settled<Outcome> extends Written {
  /** Absent if the call was stopped or threw. */
  readonly performed?: Outcome;
  /** What stopped it. */
  readonly thrown?: unknown;
}

/** Puts middleware and the claim check around the calls of one conversation. */
export class Host {
  readonly conversation: Conversation;
  readonly runId: string;
  /** One conversation numbers all of a run's calls, since a call's index pairs its start with its end. */
  readonly #tracking: Conversation;
  readonly #neverAborted = new AbortController().signal;

  constructor(
    claimCheck: ClaimCheck,
    private readonly scope: ArtifactScope,
    private readonly middleware: readonly ToolMiddleware[],
    options: Pick<ConversationOptions, 'onEvent' | 'tools' | 'maxToolResultChars'>,
    sameRunAs?: Host,
  ) {
    const runId = sameRunAs?.runId ?? `run_${crypto.randomUUID()}`;
    this.runId = runId;
    this.conversation = claimCheck.open(scope, { ...options, runId, replays: true });
    this.#tracking = sameRunAs?.conversation ?? this.conversation;
  }

  /** Whether middleware must see a call before it runs. */
  get reviewsCalls(): boolean {
    return this.middleware.some((hooks) => hooks.onToolCall !== undefined);
  }

  /** It rejects only on an abort. */
  async run<Outcome extends CallOutcome>(
    call: SdkCall,
    steps: CallSteps<Outcome>,
  ): Promise<Settled<Outcome>> {
    const tracker = this.#tracking.track(call);
    try {
      const settled = await this.#settle(call, steps, tracker);
      tracker.end(settled.placed);
      return settled;
    } catch (reason) {
      // The SDK has no event for a run's end, so nothing else would tell a listener that this call is over.
      tracker.end({ text: String(failure(reason).result), error: true });
      throw reason;
    }
  }

  async #settle<Outcome extends CallOutcome>(
    call: SdkCall,
    steps: CallSteps<Outcome>,
    tracker: Tracker,
  ): Promise<Settled<Outcome>> {
    const { signal } = call;
    let { args } = call;
    let ending: Omit<Settled<Outcome>, 'placed'>;
    try {
      const prepared = await steps.prepare();
      const review = await reviewCall(this.middleware, this.#forMiddleware({ ...call, args: prepared.args }));
      args = review.args;
      if (review.denial) throw new Error(review.denial);
      tracker.start(review.isReplaced ? undefined : call.args);
      if (review.approvals.length > 0) throw cannotAsk(call.name);
      signal?.throwIfAborted();
      ending = { performed: await steps.perform({ ...prepared, args }) };
    } catch (thrown) {
      ending = { thrown };
    }
    signal?.throwIfAborted();
    const written = await this.write({ ...call, args }, ending.performed ?? failure(ending.thrown));
    return { ...ending, ...written };
  }

  /** Puts an outcome through middleware, and places what is left of it. */
  async write(call: SdkCall, outcome: CallOutcome, options?: PlaceOptions): Promise<Written> {
    const reviewed = await reviewResult(this.middleware, this.#forMiddleware(call), outcome);
    const placed = await this.conversation.place(call, reviewed, { ...options, signal: call.signal });
    const isChanged = reviewed.result !== outcome.result;
    return isChanged ? { placed: { ...placed, verbatim: undefined }, isChanged } : { placed };
  }

  #forMiddleware({ id, name, args, signal = this.#neverAborted }: SdkCall): MiddlewareCall {
    return { id, name, args, signal, runId: this.runId, identity: this.scope };
  }
}
