import { copyJson } from '../base/copy-json.js';
import { AgentError } from '../base/errors.js';
import { isWaiting } from '../dispatch/types.js';
import { newProgress, stoppedStep, type Progress } from '../turns/progress.js';
import { SessionFollower } from './follower.js';
import { historyOf, wholeHistory } from './history.js';
import { sessionText } from './text.js';
import { isPausedTurn, isUnfinished, transcriptOf, type Session } from './transcript.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { OpenCheckpoint } from '../turns/checkpoint.js';
import type { CallState, Entry } from './entries.js';
import type { Replay } from './replay.js';
import type { SessionStore } from './store.js';

/** Reads and writes a session for one run. It only ever adds entries, so runs that overlap lose nothing. */
export class Ledger {
  /** Entries are written in the order in which they happened. */
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** How many entries the session had when this run read its history. */
  #entriesRead = 0;
  /** Whether another process has retried this run's turn. If so, this run must stop and save nothing more. */
  #isReplaced = false;
  /** The journals of the scripts that were paused then, each with the run that paused. */
  #journals: { readonly ref: string; readonly runId: string }[] = [];
  readonly #follower: SessionFollower;

  constructor(
    private readonly store: SessionStore,
    private readonly scope: ArtifactScope,
  ) {
    this.#follower = new SessionFollower(store, scope);
  }

  async view(): Promise<Session | null> {
    return transcriptOf(await this.#follower.read(), this.scope);
  }

  /** A new turn, with the session's history. Nothing is saved until `begin`. */
  async prepare(turnId: string): Promise<Progress> {
    const replay = this.#markAsRead(await this.#follower.read());
    this.#journals = replay.waiting.flatMap(({ progress: { step = [] }, pause }) =>
      step.flatMap((state) =>
        state && isWaiting(state) && state.script ? { ref: state.script.journal, runId: pause!.runId } : [],
      ),
    );
    return newProgress(turnId, wholeHistory(replay));
  }

  /**
   * Saves the turn's first message. A new message from the user cancels any earlier question that still awaits an
   * answer. Resolves to the journals of the scripts that it has cancelled.
   */
  async begin(progress: Progress): Promise<string[]> {
    await this.save(turnEntry(progress, this.#entriesRead));
    if (this.#journals.length === 0) return [];
    // An answer that was saved first still counts, and needs its journal.
    const replay = await this.#follower.read();
    return this.#journals.filter(({ runId }) => !replay.answerTo(runId)).map(({ ref }) => ref);
  }

  /**
   * Records that this run answers the checkpoint's pause. Rejects if the pause was already answered or cancelled. If
   * the store does not have the session, the session is first rebuilt from the checkpoint.
   *
   * @param answered The state of the paused tool call once the answer is applied.
   */
  async claim(checkpoint: OpenCheckpoint, runId: string, answered: CallState): Promise<void> {
    const turns = this.#markAsRead(await this.#follower.read()).turns();
    const isPaused = turns.some((turn) => isPausedTurn(turn) && turn.pause?.runId === checkpoint.runId);
    if (turns.length > 0 && !isPaused) throw staleCheckpoint();

    const turn = checkpoint.progress.turnId;
    const restored = isPaused ? [] : entriesOf(checkpoint, this.#entriesRead);
    await this.save(...restored, { type: 'answer', turn, pause: checkpoint.runId, runId, ...answered });
    // Another process may have answered at the same time. The answer that comes first in the log wins.
    if ((await this.#follower.read()).answerTo(checkpoint.runId) !== runId) throw staleCheckpoint();
  }

  /**
   * Replaces the last turn, if it is unfinished, with a new turn that starts from a copy of its progress.
   *
   * @param running The ids of the turns that this process is known to be running.
   */
  async retry(turnId: string, running: ReadonlySet<string>): Promise<Progress> {
    const turns = this.#markAsRead(await this.#follower.read()).turns();
    const last = turns.at(-1);
    if (!last || !isUnfinished(last) || running.has(last.progress.turnId)) throw nothingToRetry();

    const history = historyOf(turns.slice(0, -1));
    const progress = copyJson({ ...last.progress, turnId, history, step: stoppedStep(last.progress) });
    await this.save({ ...turnEntry(progress, this.#entriesRead), replaces: last.progress.turnId });
    if (!(await this.#follower.read()).has(turnId)) throw nothingToRetry();
    return progress;
  }

  /**
   * Rejects if another process has retried the turn. Call this after saving the start of a tool call and before
   * running the tool, so that two runs never both make the call.
   */
  async confirm(turnId: string): Promise<void> {
    if (await this.#follower.wasRetried(turnId)) this.#isReplaced = true;
    if (this.#isReplaced) throw retriedElsewhere();
  }

  async save(...entries: Entry[]): Promise<void> {
    if (this.#isReplaced) throw retriedElsewhere();
    const { store, scope } = this;
    const added = entries.map((entry) => JSON.stringify(entry));
    const write = (): Promise<void> =>
      store.append ? store.append(scope, added) : store.update(scope, (text) => sessionText(text, added)!);
    return (this.#lastWrite = this.#lastWrite.then(write, write));
  }

  /**
   * Records how many entries `replay` has, and returns it. Other runs append to the same object, so the caller must
   * read it before the next `await`.
   */
  #markAsRead(replay: Replay): Replay {
    this.#entriesRead = replay.entries.length;
    return replay;
  }
}

function turnEntry(
  { turnId, messages, step, presented, usage }: Progress,
  after: number,
): Entry & { type: 'turn' } {
  return { type: 'turn', turn: turnId, after, messages, step, presented, usage };
}

/** The entries that would have led to this checkpoint. */
function entriesOf({ runId, sessionId, progress }: OpenCheckpoint, after: number): Entry[] {
  const { turnId, history } = progress;
  const earlier =
    history.length > 0
      ? [turnEntry({ ...newProgress(`before_${turnId}`, []), messages: [...history] }, after)]
      : [];
  return [
    ...earlier,
    turnEntry(progress, after + earlier.length),
    { type: 'pause', turn: turnId, runId, sessionId },
  ];
}

function staleCheckpoint(): AgentError {
  return new AgentError(
    'ERR_STALE_CHECKPOINT',
    'This pause was already answered, or a later message passed over it. See agent.session() for what waits now.',
  );
}

function retriedElsewhere(): AgentError {
  return new AgentError(
    'ERR_TURN_RETRIED',
    'Another process has retried this turn, so it stops here. See agent.session() for its outcome.',
  );
}

function nothingToRetry(): AgentError {
  return new AgentError(
    'ERR_NOTHING_TO_RETRY',
    "The session's last turn has an answer, waits for a person or is running. Only one that failed or was stopped can be retried.",
  );
}
