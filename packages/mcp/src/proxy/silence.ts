import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

/** Stands in for the SDK's own timeout, which cannot be paused. */
export const NO_TIMEOUT_MS = LONGEST_TIMER_MS;

export interface Watch {
  /** Aborts once the server has been silent for too long. */
  readonly signal: AbortSignal;
  /** Starts the wait anew. */
  heard(): void;
  end(): void;
}

/** Hears that the server has put a question to the client. */
export type OnQuestion = (answer: Promise<unknown>) => void;

/** Times the requests to one server. None times out while that server waits for the client, who may be a person. */
export class Silence {
  readonly #timers = new Map<NodeJS.Timeout, OnQuestion | undefined>();
  #questions = 0;

  watch(timeoutMs: number, onQuestion?: OnQuestion): Watch {
    const controller = new AbortController();
    const timer = setTimeout(() => {
      if (this.#questions > 0) return;
      controller.abort(new SdkError(SdkErrorCode.RequestTimeout, 'Request timed out'));
    }, timeoutMs);
    this.#timers.set(timer, onQuestion);
    return {
      signal: controller.signal,
      heard: () => void timer.refresh(),
      end: () => {
        clearTimeout(timer);
        this.#timers.delete(timer);
      },
    };
  }

  async excusedDuring<Answer>(question: () => Promise<Answer>): Promise<Answer> {
    this.#questions++;
    try {
      const answer = question();
      for (const onQuestion of this.#timers.values()) onQuestion?.(answer);
      return await answer;
    } finally {
      if (--this.#questions === 0) for (const timer of this.#timers.keys()) timer.refresh();
    }
  }
}
