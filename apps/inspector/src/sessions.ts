import { createHash } from 'node:crypto';
import { readLog, type CallLog } from '@af/agent/records';
import { HTTPException } from 'hono/http-exception';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';

export interface Session extends CallLog {
  readonly id: string;
  readonly scope: ArtifactScope;
}

/** The logs of the sessions. Reading them is the slow part of any answer, so they are kept until a page is loaded. */
export class Sessions {
  #reading?: Promise<Session[]>;
  #isReading = false;

  constructor(
    private readonly store: ArtifactStore,
    private readonly scopes: () => Promise<readonly ArtifactScope[]>,
  ) {}

  all(): Promise<Session[]> {
    this.#reading ??= this.#read();
    return this.#reading;
  }

  async get(id: string): Promise<Session> {
    const session = (await this.all()).find((each) => each.id === id);
    if (session) return session;
    throw new HTTPException(404, { message: 'This session has no records. They may have expired.' });
  }

  /** Makes the next answer include what was recorded meanwhile. */
  refresh(): void {
    if (!this.#isReading) this.#reading = undefined;
  }

  async #read(): Promise<Session[]> {
    this.#isReading = true;
    try {
      const sessions: Session[] = [];
      for (const scope of await this.scopes())
        sessions.push({ id: idOf(scope), scope, ...(await readLog(this.store, [scope])) });
      return sessions;
    } finally {
      this.#isReading = false;
    }
  }
}

function idOf({ tenant, principal, conversationId }: ArtifactScope): string {
  const names = JSON.stringify([tenant, principal, conversationId]);
  return createHash('sha256').update(names).digest('hex').slice(0, 16);
}
