import { AgentClientError, type AgentClient, type TurnOptions } from '@af/react';
import { advance, NOTHING_YET, type LiveTurn } from './exchanges.js';
import { emptyOutbox, missingQuestion, putInOutbox } from './outbox.js';
import { askServer } from './server.js';
import { questionOf, type Question } from './question.js';
import type { AgentEvent, SessionTurn } from '@af/agent';
import type { Awaiting } from '@af/agent/wire';

const POLL_MS = 300;
const NO_SERVER = 'The server does not answer. Is af serve still running?';

export interface Draft {
  readonly text: string;
  readonly files: readonly File[];
}

export interface ConversationState {
  /** Absent until the transcript has loaded. */
  readonly turns?: readonly SessionTurn[];
  readonly awaiting?: Awaiting;
  readonly live?: LiveTurn;
  /** `here` is a run of this page's, which it can stop. One `elsewhere` is another tab's, or is stopping. */
  readonly running?: 'here' | 'elsewhere';
  readonly problem?: string;
  /** The last question that did not reach the server. It belongs back in the composer. */
  readonly returned?: Draft;
}

/** Runs one chat's turns. A question always ends up in the transcript or back with the person. */
export class ConversationController {
  state: ConversationState = {};
  readonly #otherTabs: BroadcastChannel;
  /** What the page is doing: a run, or a look at the transcript. A newer one takes over. */
  #task = new AbortController();
  #stop?: AbortController;
  /** The outbox's question with its files, which a reload loses. */
  #sent?: Draft;

  constructor(
    private readonly client: AgentClient,
    private readonly onChange: (state: ConversationState) => void,
  ) {
    this.#otherTabs = new BroadcastChannel(client.sessionId);
    this.#otherTabs.onmessage = (): void => void (this.state.running !== 'here' && this.#catchUp());
    void this.#catchUp();
  }

  close(): void {
    this.#task.abort();
    this.stop();
    this.#otherTabs.close();
  }

  stop(): void {
    this.#stop?.abort();
  }

  async send(draft: Draft): Promise<void> {
    const { text, files } = (this.#sent = draft);
    const asked = { text, files: files.map(({ name }) => name) };
    putInOutbox(this.client.sessionId, asked, this.state.turns?.length ?? 0);
    await this.#run({ ...NOTHING_YET, asked }, (options) => this.client.send(text, { ...options, files }));
  }

  async decide(decision: unknown): Promise<void> {
    const pauseId = this.state.awaiting?.pauseId;
    await this.#run({ ...NOTHING_YET, resumesCall: true }, (options) =>
      this.client.decide(decision, { ...options, pauseId }),
    );
  }

  /** It looks first, since the server may have been away, or another tab may have gone on. */
  async retry(): Promise<void> {
    const outcome = await this.#catchUp();
    const last = this.state.turns?.at(-1);
    if (outcome !== 'current' || !last) return;
    if (last.unfinished) await this.#run(NOTHING_YET, (options) => this.client.retry(options));
    // A turn whose answer was cut off has ended, so its question is asked anew. The chat still has its files.
    else if (last.stopReason)
      await this.send({ text: questionOf(last).text.trim() || 'Try again.', files: [] });
  }

  async #run(live: LiveTurn, start: (options: TurnOptions) => Promise<unknown>): Promise<void> {
    const task = this.#takeOver();
    const { signal } = (this.#stop = new AbortController());
    const { awaiting } = this.state;
    let hasStarted = false;
    const onEvent = (event: AgentEvent): void => {
      if (task.aborted) return;
      if (!hasStarted) this.#otherTabs.postMessage('changed');
      hasStarted = true;
      this.#set({ live: (live = advance(live, event)) });
    };

    this.#set({ live, running: 'here', awaiting: undefined, problem: undefined });
    const problem = await start({ signal, onEvent }).then(
      () => undefined,
      (error: unknown) => (signal.aborted ? undefined : messageOf(error)),
    );
    if (task.aborted) return;
    this.#otherTabs.postMessage('changed');
    if ((await this.#catchUp(problem)) !== 'failed') return;

    // With no transcript to go by, a run that had started is taken to be saved.
    if (hasStarted) this.#set({ live: { ...live, ending: 'stopped' } });
    else this.#set({ live: undefined, awaiting, ...(live.asked && { returned: this.#sent }) });
  }

  /** Follows the transcript until no turn is under way. */
  async #catchUp(problem?: string): Promise<'current' | 'failed' | 'overtaken'> {
    const task = this.#takeOver();
    const { sessionId } = this.client;
    try {
      for (;;) {
        const { isBusy } = await askServer('activity', sessionId);
        const { turns, awaiting } = await this.client.transcript();
        task.throwIfAborted();
        const missing = missingQuestion(sessionId, turns);
        if (!isBusy) {
          this.#set({ turns, awaiting, live: undefined, running: undefined, problem });
          if (missing) this.#handBack(missing);
          emptyOutbox(sessionId);
          return 'current';
        }
        const live = missing && { ...NOTHING_YET, asked: missing };
        this.#set({ turns, awaiting: undefined, live, running: 'elsewhere', problem });
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      if (task.aborted) return 'overtaken';
      this.#set({ running: undefined, problem: messageOf(error) });
      return 'failed';
    }
  }

  #handBack({ text, files }: Question): void {
    const toAttach = this.#sent ? [] : files;
    const advice = toAttach.length > 0 ? ` Attach ${new Intl.ListFormat('en').format(toAttach)} again.` : '';
    this.#set({
      returned: this.#sent ?? { text, files: [] },
      problem:
        this.state.problem ?? `Your question was stopped before it arrived, and is back below.${advice}`,
    });
  }

  #takeOver(): AbortSignal {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }

  #set(change: ConversationState): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}

function messageOf(error: unknown): string {
  return error instanceof AgentClientError ? error.message : NO_SERVER;
}
