/** A limit on a script's time, which stands still while a person is asked. */
export class TimeLimit {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #leftMs: number;
  #since = 0;
  #holds = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly limitMs: number) {
    this.#leftMs = limitMs;
    this.#run();
  }

  async notCounting<Result>(wait: () => Promise<Result>): Promise<Result> {
    if (this.#holds++ === 0) this.#stand();
    try {
      return await wait();
    } finally {
      if (--this.#holds === 0) this.#run();
    }
  }

  /** Ends the limit for good. */
  clear(): void {
    this.#holds = Infinity;
    clearTimeout(this.#timer);
  }

  #run(): void {
    this.#since = Date.now();
    this.#timer = setTimeout(() => {
      const reason = `The script was stopped after ${this.limitMs / 1000} s, which is its limit. Do the rest in another.`;
      this.#controller.abort(new Error(reason));
    }, this.#leftMs);
  }

  #stand(): void {
    clearTimeout(this.#timer);
    this.#leftMs -= Date.now() - this.#since;
  }
}
