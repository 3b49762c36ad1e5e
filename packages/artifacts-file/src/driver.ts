import { UnreadableArtifactFileError, type ArtifactRef } from '@af/artifacts-core';
import { removeCopy } from './copies.js';
import {
  nullIfAbsent,
  openStream,
  readSmall,
  readSmallBlocking,
  readWhole,
  renamePatiently,
  syncFolder,
  writeMakingFolder,
  writePrivately,
  type Content,
} from './disk.js';
import {
  DRAFT,
  formatTicketFile,
  PAYLOAD,
  refsWith,
  ScopeFolder,
  scopesIn,
  TICKET,
  type TicketFile,
} from './folder.js';
import { putsUnderWay, removeLeftoversIn } from './leftovers.js';
import type {
  DriverCall,
  DriverRead,
  ListingEntry,
  ScopeKeyPrefix,
  StreamingDriver,
  SweepCount,
  Ticket,
} from '@af/artifacts-core/driver';

/** Small enough that `head` and `list`, which read the whole ticket file, do not notice. */
const MAX_INLINE_BYTES = 8 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** An artifact exists exactly while its ticket file does: that is published last and removed first. */
export class FileDriver implements StreamingDriver {
  readonly driverVersion = 1;
  readonly family = 'listed';
  readonly name = 'file';

  constructor(
    private readonly directory: string,
    private readonly fsync: boolean,
    private readonly blocking = false,
  ) {}

  create(ticket: Ticket, bytes: Uint8Array, call: DriverCall): Promise<void> {
    return ticket.shape !== 'binary' && bytes.length <= MAX_INLINE_BYTES
      ? this.#publish({ ticket, inline: decoder.decode(bytes) }, undefined, call)
      : this.#publish({ ticket }, bytes, call);
  }

  createStream(ticket: Ticket, body: ReadableStream<Uint8Array>, call: DriverCall): Promise<void> {
    return this.#publish({ ticket }, body, call);
  }

  async stat(ref: ArtifactRef, { scope }: DriverCall): Promise<Ticket | null> {
    return (await this.#folder(scope).readTicket(ref))?.ticket ?? null;
  }

  async read(ref: ArtifactRef, call: DriverRead): ReturnType<StreamingDriver['read']> {
    const found = await this.#redeem<Uint8Array>(ref, call, {
      inline: (text) => encoder.encode(text),
      file: (path) => readWhole(path, call.signal),
    });
    return found && { ticket: found.ticket, bytes: found.payload };
  }

  async readStream(ref: ArtifactRef, call: DriverRead): ReturnType<StreamingDriver['readStream']> {
    const found = await this.#redeem<ReadableStream<Uint8Array>>(ref, call, {
      inline: (text) => new Blob([text]).stream(),
      file: openStream,
    });
    return found && { ticket: found.ticket, body: found.payload };
  }

  async remove(ref: ArtifactRef, call: DriverCall): Promise<boolean> {
    const folder = this.#folder(call.scope);
    // A file system that ignores case would also unlink a ref that is spelled otherwise.
    const isThere = await this.stat(ref, call).then(
      (ticket) => ticket?.meta.ref === ref,
      (error: unknown) => {
        if (error instanceof UnreadableArtifactFileError) return true;
        throw error;
      },
    );
    if (!isThere || !(await folder.unlink(ref, TICKET))) return false;
    // The artifact is gone whatever happens now. A payload or a copy that stays is a leftover for `sweep`.
    await this.#sync(folder)
      .then(() => Promise.allSettled([folder.unlink(ref, PAYLOAD), removeCopy(folder, ref)]))
      .catch(() => {});
    await folder.prune();
    return true;
  }

  async enumerate({ scope }: DriverCall): Promise<ListingEntry[]> {
    return refsWith(TICKET, await this.#folder(scope).names()).map((ref) => ({ ref }));
  }

  scopes(signal?: AbortSignal): AsyncIterable<string> {
    return scopesIn(this.directory, signal);
  }

  scopesUnder({ path }: ScopeKeyPrefix, signal?: AbortSignal): AsyncIterable<string> {
    return scopesIn(this.directory, signal, path ? path.split('/') : []);
  }

  async removeUnfinishedUnder(prefix: ScopeKeyPrefix, signal?: AbortSignal): Promise<void> {
    for await (const scope of this.scopesUnder(prefix, signal)) {
      await removeLeftoversIn(this.#folder(scope), Infinity, new Set());
    }
  }

  async removeLeftovers(before: number, signal?: AbortSignal): Promise<SweepCount> {
    const removed = { count: 0, bytes: 0 };
    for await (const scope of this.scopes(signal)) {
      for (const bytes of await removeLeftoversIn(this.#folder(scope), before, putsUnderWay)) {
        removed.count += 1;
        removed.bytes += bytes;
      }
    }
    return removed;
  }

  /** The draft comes first, so a payload with neither draft nor ticket is certain to be a leftover. */
  async #publish(
    file: TicketFile,
    payload: Content | undefined,
    { scope, signal }: DriverCall,
  ): Promise<void> {
    const { ref } = file.ticket.meta;
    const folder = this.#folder(scope);
    const draft = folder.pathOf(ref, DRAFT);
    const options = { flush: this.fsync, signal };
    putsUnderWay.add(ref);
    try {
      await writeMakingFolder(draft, formatTicketFile(file), options);
      if (payload) await writePrivately(folder.pathOf(ref, PAYLOAD), payload, options);
      signal?.throwIfAborted();
      await renamePatiently(draft, folder.pathOf(ref, TICKET), signal);
      await this.#sync(folder);
    } catch (error) {
      await folder.discard(ref).catch(() => {});
      throw error;
    } finally {
      putsUnderWay.delete(ref);
    }
  }

  async #redeem<Payload>(
    ref: ArtifactRef,
    { scope, accept }: DriverRead,
    from: { inline(text: string): Payload; file(path: string): Promise<Payload> },
  ): Promise<{ ticket: Ticket; payload: Payload } | null> {
    const folder = this.#folder(scope);
    const found = await folder.readTicket(ref);
    if (!found || !accept(found.ticket)) return null;
    const { ticket, inline } = found;
    if (inline !== undefined) return { ticket, payload: from.inline(inline) };

    const payload = await from.file(folder.pathOf(ref, PAYLOAD)).catch(nullIfAbsent);
    if (payload !== null) return { ticket, payload };
    const wasDeleted = (await folder.readTicket(ref)) === null;
    if (wasDeleted) return null;
    throw new UnreadableArtifactFileError(
      ref,
      'its payload file is missing. Restore that, or delete the artifact.',
    );
  }

  async #sync(folder: ScopeFolder): Promise<void> {
    // Another writer may have emptied and pruned the folder already.
    if (this.fsync) await syncFolder(folder.path).catch(nullIfAbsent);
  }

  #folder(scope: string): ScopeFolder {
    return new ScopeFolder(this.directory, scope, this.blocking ? readSmallBlocking : readSmall);
  }
}
