import { recordsScopeOf, refusalFor } from '@af/artifacts-core';
import { scopeId } from '../../base/scope-id.js';
import { originOf, publishFact } from '../../events/publish.js';
import { putOf, type Draft } from '../../records/draft.js';
import { withExpiry } from '../scoped/put.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { ScopedStore } from '../scoped/context.js';

/** A store that does not answer holds up a turn for no longer than this, and the record is given up. */
const MAX_WRITE_MS = 5000;

/** Writes records beside their calls, and knows which are under way. */
export class RecordWriter {
  readonly #underWay = new Map<Promise<void>, string>();

  /** It never rejects. A failure shows only as a `refused` event. */
  write(scoped: ScopedStore, callId: string, draft: Draft): Promise<void> {
    const patience = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        patience.abort();
        reject(new Error('The store did not answer.'));
      }, MAX_WRITE_MS);
    });
    const written: Promise<void> = Promise.race([put(scoped, callId, draft, patience.signal), tooLate])
      .catch((error: unknown) => publishFact(scoped, { type: 'refused', op: 'put', ...refusalFor(error) }))
      .finally(() => {
        clearTimeout(timer);
        this.#underWay.delete(written);
      });
    this.#underWay.set(written, scopeId(scoped.scope));
    return written;
  }

  async flush(scope: ArtifactScope): Promise<void> {
    const wanted = scopeId(scope);
    await Promise.all([...this.#underWay].flatMap(([written, id]) => (id === wanted ? [written] : [])));
  }
}

async function put(scoped: ScopedStore, callId: string, draft: Draft, signal: AbortSignal): Promise<void> {
  // Masking and counting wait until the call's answer has left.
  if (scoped.records?.isFlushed) await new Promise((resolve) => setTimeout(resolve));
  const input = { ...withExpiry(scoped, putOf(draft)), origin: originOf(scoped, callId) };
  await scoped.store.put(await recordsScopeOf(scoped.scope), input, { signal });
}
