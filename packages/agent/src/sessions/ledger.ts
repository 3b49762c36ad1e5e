import { copyJson } from '../base/copy-json.js';
import { AgentError } from '../base/errors.js';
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
  #seen = 0;
  /** Another process has retried this run's turn, and only that one may go on. */
  #isReplaced = false;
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
    return newProgress(turnId, wholeHistory(this.#see(await this.#follower.read())));
  }

  /** Saves the turn's first message. A person who writes one has passed over any question that waits. */
  begin(progress: Progress): Promise<void> {
    return this.save(beginning(progress, this.#seen));
  }

  /**
   * Takes a pause, so that it is answered once. A session that this store does not have begins from the checkpoint.
   *
   * @param answered What the answer makes of the call that waited.
   */
  async claim(checkpoint: OpenCheckpoint, runId: string, answered: CallState): Promise<void> {
    const turns = this.#see(await this.#follower.read()).turns();
    const isWaiting = turns.some((turn) => isPausedTurn(turn) && turn.pause?.runId === checkpoint.runId);
    if (turns.length > 0 && !isWaiting) throw stale();

    const turn = checkpoint.progress.turnId;
    const restored = isWaiting ? [] : entriesOf(checkpoint, this.#seen);
    await this.save(...restored, { type: 'answer', turn, pause: checkpoint.runId, runId, ...answered });
    // Another process may have answered meanwhile. The order of the log decides.
    if ((await this.#follower.read()).answerTo(checkpoint.runId) !== runId) throw stale();
  }

  /**
   * Takes up the last turn, if it is unfinished, as a new turn that has all that it had done.
   *
   * @param running The turns that this process is known to be running.
   */
  async retry(turnId: string, running: ReadonlySet<string>): Promise<Progress> {
    const turns = this.#see(await this.#follower.read()).turns();
    const last = turns.at(-1);
    if (!last || !isUnfinished(last) || running.has(last.progress.turnId)) throw nothingToRetry();

    const history = historyOf(turns.slice(0, -1));
    const progress = copyJson({ ...last.progress, turnId, history, step: stoppedStep(last.progress) });
    await this.save({ ...beginning(progress, this.#seen), replaces: last.progress.turnId });
    if (!(await this.#follower.read()).has(turnId)) throw nothingToRetry();
    return progress;
  }

  /** Rejects if the turn has been retried. After a call's start is saved, this keeps two runs from both making it. */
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

  /** Other runs add to the same replay, so it must be used before the next `await`. */
  #see(replay: Replay): Replay {
    this.#seen = replay.entries.length;
    return replay;
  }
}

function beginning(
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
      ? [beginning({ ...newProgress(`before_${turnId}`, []), messages: [...history] }, after)]
      : [];
  return [
    ...earlier,
    beginning(progress, after + earlier.length),
    { type: 'pause', turn: turnId, runId, sessionId },
  ];
}

function stale(): AgentError {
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
