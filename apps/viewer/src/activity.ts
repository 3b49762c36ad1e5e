/** The work that is under way, by session. */
export class Activity {
  readonly #sessionOf = new Map<Promise<unknown>, string | undefined>();

  add(work: Promise<unknown>, sessionId?: string): void {
    const remove = (): boolean => this.#sessionOf.delete(work);
    this.#sessionOf.set(work, sessionId);
    work.then(remove, remove);
  }

  isBusy(sessionId?: string): boolean {
    return [...this.#sessionOf.values()].includes(sessionId);
  }

  /** Also waits for work that is added meanwhile. */
  async ended(): Promise<void> {
    while (this.#sessionOf.size > 0) await Promise.allSettled(this.#sessionOf.keys());
  }
}
