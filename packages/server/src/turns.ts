import { AgentError, type Agent, type Pause, type RunOptions, type Turn } from '@af/agent';
import { badRequest, Refusal } from './errors.js';
import type { Awaiting, TranscriptReply, TurnReply } from '@af/agent/wire';
import type { ArtifactScope } from '@af/artifacts-core';
import type { Body } from './body.js';

export interface TurnHost {
  readonly agent: Agent;
  readonly waitUntil?: (ended: Promise<unknown>, scope: ArtifactScope) => void;
}

/** A turn whose request has passed its checks. */
export interface PendingTurn {
  readonly sessionId: string;
  run(options: Pick<RunOptions, 'signal' | 'onEvent'>): Promise<TurnReply>;
}

/** Takes the files out of the body, and calls `release` once they are stored or the turn has failed. */
export function newTurn(
  { agent, waitUntil }: TurnHost,
  scope: ArtifactScope,
  { input, files }: Body,
  release: () => void,
): PendingTurn {
  if (typeof input !== 'string' || (input.trim() === '' && files.length === 0)) {
    badRequest('Send input as a string that is not empty, or a decision, or retry: true, or an op.');
  }
  if (files.length > 0 && !agent.store) badRequest('This agent takes no files.');
  // Browsers guess a file's type badly, so the agent goes by its name first.
  const attachments = files.splice(0).map((file) => ({ name: file.name, data: file }));
  const letGo = (): void => {
    // The array lives as long as the turn, which a slow model makes long.
    attachments.length = 0;
    release();
  };
  return pending(scope, waitUntil, (options) => {
    const held = waitUntil && heldBack(options.signal);
    const onAttached = (): void => {
      letGo();
      held?.passOn();
    };
    const signal = held?.signal ?? options.signal;
    return agent.turn({ message: input, attachments, onAttached }, { ...options, signal }).finally(letGo);
  });
}

/** A signal that follows `source`, but only from when `passOn` is called. */
function heldBack(source?: AbortSignal): { signal: AbortSignal; passOn(): void } {
  const held = new AbortController();
  const abort = (): void => held.abort(source?.reason);
  return {
    signal: held.signal,
    passOn: () => (source?.aborted ? abort() : source?.addEventListener('abort', abort)),
  };
}

export async function resumedTurn(
  { agent, waitUntil }: TurnHost,
  scope: ArtifactScope,
  { decision, pauseId }: Body,
): Promise<PendingTurn> {
  const noPause = new Refusal(
    'ERR_NO_PAUSE',
    'The session is not waiting for this decision. Load its transcript.',
  );
  const session = await agent.session(scope);
  if (!session)
    throw new Refusal('ERR_NO_PAUSE', 'There is no such session. An agent without `sessions` keeps none.');
  const [pause, other] = session.pauses.filter(
    ({ checkpoint }) => (pauseId ?? checkpoint.runId) === checkpoint.runId,
  );
  if (!pause) throw noPause;
  if (other) badRequest('Several questions are waiting. Send the pauseId of the one that this answers.');
  return pending(scope, waitUntil, async ({ onEvent, ...options }) => {
    let hasStarted = false;
    try {
      return await agent.resumeTurn(pause.checkpoint, decision, {
        ...options,
        onEvent(event) {
          hasStarted = true;
          return onEvent?.(event);
        },
      });
    } catch (error) {
      if (hasStarted || !(error instanceof AgentError)) throw error;
      if (error.code === 'ERR_INVALID_AGENT_INPUT') badRequest(error.message);
      throw error.code === 'ERR_STALE_CHECKPOINT' ? noPause : error;
    }
  });
}

export async function retriedTurn(
  { agent, waitUntil }: TurnHost,
  scope: ArtifactScope,
  body: Body,
): Promise<PendingTurn> {
  if (body.retry !== true || 'input' in body || 'decision' in body)
    badRequest('Send retry: true with no input and no decision. The session has the message.');
  const nothingToRetry = new Refusal(
    'ERR_NOTHING_TO_RETRY',
    'The session has no last turn that failed or was stopped. Load its transcript.',
  );
  // Checked here too, since a stream's status is sent before its turn starts.
  if (!(await agent.session(scope))?.turns.at(-1)?.unfinished) throw nothingToRetry;
  return pending(scope, waitUntil, (options) =>
    agent.retryTurn(options).catch((error: unknown) => {
      throw error instanceof AgentError && error.code === 'ERR_NOTHING_TO_RETRY' ? nothingToRetry : error;
    }),
  );
}

export async function transcript(agent: Agent, scope: ArtifactScope): Promise<TranscriptReply> {
  const { turns = [], pause } = (await agent.session(scope)) ?? {};
  return {
    sessionId: scope.conversationId,
    turns: turns.map((turn) => ({
      ...turn,
      messages: turn.messages.map(({ providerData, ...message }) => message),
    })),
    awaiting: pause && awaitingOf(pause),
  };
}

function pending(
  scope: ArtifactScope,
  waitUntil: TurnHost['waitUntil'],
  run: (options: RunOptions) => Promise<Turn>,
): PendingTurn {
  const sessionId = scope.conversationId;
  return {
    sessionId,
    async run(options) {
      const running = run({ ...options, sessionId, identity: scope });
      waitUntil?.(Promise.allSettled([running]), scope);
      const turn = await running;
      const { output, stopReason, presented, recordingRef } = turn;
      const awaiting = turn.paused && awaitingOf(turn);
      return { sessionId, output, stopReason, awaiting, presented, recordingRef };
    },
  };
}

/** The checkpoint itself never leaves the server. */
function awaitingOf({ pauseData, checkpoint }: Pause): Awaiting {
  return { ...pauseData, pauseId: checkpoint.runId };
}
