import { InvalidArtifactError } from '../errors.js';
import { ARTIFACT_LIMITS } from '../limits.js';
import { decodePayload, digestOf, encodePayload, payloadBytes } from '../payload/codec.js';
import { metaOf, nextSeq, ticketFor, type Ticket } from './ticket.js';
import { untilAborted } from './abort.js';
import { checkTicketSize, mintMeta, refusePut } from './mint.js';
import { parseListOptions, takePage } from './page.js';
import type { ManagedArtifactStore } from '../port.js';
import type { Access } from './access.js';
import type { ArtifactDriver } from './driver.js';
import type { Family, Policy } from './family.js';

const DEFAULT_LEFTOVER_AGE_MS = 60 * 60 * 1000;

export function verbs(
  driver: ArtifactDriver,
  family: Family,
  access: Access,
  { retention, now }: Policy,
): ManagedArtifactStore {
  return {
    ...access.removals.offer,

    async put(scope, input, options) {
      // Everything of the caller's is copied before the first await.
      const { data, digest, ...described } = { ...input };
      const { expendable } = described;
      if (digest !== undefined && digest !== 'sha-256') refusePut('digest must be "sha-256", or left out');
      const payload = encodePayload(data);
      const meta = mintMeta({ ...described, bytes: payload.size }, retention, now());
      const seq = nextSeq();

      return family.inTurn(
        (turn) =>
          access.putting('put', scope, options, async (call) => {
            const bytes = await payloadBytes(payload);
            const sealed = digest ? { ...meta, digest: await digestOf(bytes) } : meta;
            const ticket = checkTicketSize(ticketFor(sealed, payload.shape, seq));
            if (turn) await untilAborted(turn, call.signal, () => {});
            call.signal?.throwIfAborted();
            return {
              meta: metaOf(ticket),
              swept: await family.admit(ticket, bytes, { ...call, ...(expendable && { expendable }) }),
            };
          }),
        scope,
      );
    },

    head: (scope, ref, options) =>
      access.redeem('head', scope, ref, options, async (call) => {
        const ticket = await driver.stat(ref, call);
        return ticket && call.accept(ticket) ? metaOf(ticket) : null;
      }),

    get: (scope, ref, options) =>
      access.redeem('get', scope, ref, options, async (call) => {
        const max = ARTIFACT_LIMITS.maxBufferedBytes;
        let isTooLarge = false;
        const accept = (ticket: Ticket): boolean => {
          if (!call.accept(ticket)) return false;
          isTooLarge = ticket.meta.bytes > max;
          return !isTooLarge;
        };
        const found = await driver.read(ref, { ...call, accept });
        if (isTooLarge)
          throw new InvalidArtifactError(`get refused: ${ref} is over ${max} bytes. Use getStream.`);
        if (!found) return null;
        const { ticket, bytes } = found;
        return { meta: metaOf(ticket), data: await decodePayload(bytes, ticket.shape, ticket.meta) };
      }),

    async delete(scope, ref, options) {
      await access.redeem('delete', scope, ref, options, (call) => driver.remove(ref, call));
      access.removals.onDelete(scope, ref);
    },

    list: (scope, options = {}) =>
      access.inScope('list', scope, options, async (call) => {
        const { limit, before } = parseListOptions(options);
        // One more than the limit shows whether there is another page.
        const page = { count: limit + 1, now: now() };
        return takePage(await family.newestFirst(before, call, page), limit, page.now);
      }),

    sweep: ({ leftoverAgeMs = DEFAULT_LEFTOVER_AGE_MS, signal } = {}) =>
      access.run('sweep', signal, async () => {
        if (!Number.isFinite(leftoverAgeMs) || leftoverAgeMs < 0) {
          throw new InvalidArtifactError('sweep refused: leftoverAgeMs must be zero or more milliseconds.');
        }
        const expired = await family.removeExpired(signal);
        // Leftovers are dated by the backend, which knows nothing of an injected clock.
        const leftovers = await driver.removeLeftovers?.(Date.now() - leftoverAgeMs, signal);
        return {
          expired: expired.count,
          leftovers: leftovers?.count ?? 0,
          bytes: expired.bytes + (leftovers?.bytes ?? 0),
        };
      }),

    async close() {
      if (family.finishUndoing) await family.finishUndoing();
      await access.close();
    },
  };
}
