import { readdir, rmdir, unlink } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { isArtifactRef, UnreadableArtifactFileError, type ArtifactRef } from '@af/artifacts-core';
import { decodeTicket, isScopeKey, type Ticket } from '@af/artifacts-core/driver';
import { codeOf, nullIfAbsent, readSmall } from './disk.js';

/** The extensions of an artifact's files. A draft is a ticket that is not published yet. */
export const TICKET = '.json';
export const DRAFT = '.tmp';
export const PAYLOAD = '.bin';
export type Part = typeof TICKET | typeof DRAFT | typeof PAYLOAD;

const SCOPE_DEPTH = 3;

export interface TicketFile {
  readonly ticket: Ticket;
  /** The payload, unless it has a file of its own. */
  readonly inline?: string;
}

export function formatTicketFile({ ticket, inline }: TicketFile): string {
  return `${JSON.stringify({ ...ticket, payload: inline }, null, 2)}\n`;
}

/** The refs that have this part among a folder's names. */
export function refsWith(part: Part, names: readonly string[]): ArtifactRef[] {
  return names
    .filter((name) => name.endsWith(part))
    .map((name) => name.slice(0, -part.length))
    .filter(isArtifactRef);
}

/** The key of every folder that could be a scope's. It follows no links, and enters no folder named otherwise. */
export async function* scopesIn(
  directory: string,
  signal?: AbortSignal,
  above: string[] = [],
): AsyncGenerator<string, void, void> {
  signal?.throwIfAborted();
  if (above.length === SCOPE_DEPTH) return yield above.join('/');
  const entries = await readdir(join(directory, ...above), { withFileTypes: true }).catch(nullIfAbsent);
  for (const entry of entries ?? []) {
    const isSegment = entry.isDirectory() && isScopeKey(`_/_/${entry.name}`);
    if (isSegment) yield* scopesIn(directory, signal, [...above, entry.name]);
  }
}

/** One scope's folder, which exists only while it holds something. */
export class ScopeFolder {
  readonly path: string;

  constructor(
    directory: string,
    scope: string,
    private readonly readText = readSmall,
  ) {
    this.path = join(directory, scope);
  }

  pathOf(ref: ArtifactRef, part: Part): string {
    return this.path + sep + ref + part;
  }

  async names(): Promise<string[]> {
    return (await readdir(this.path).catch(nullIfAbsent)) ?? [];
  }

  async readTicket(ref: ArtifactRef): Promise<TicketFile | null> {
    const json = await this.readText(this.pathOf(ref, TICKET)).catch((error: unknown) => {
      if (codeOf(error) !== 'EISDIR') return nullIfAbsent(error);
      throw new UnreadableArtifactFileError(ref, 'a folder has the name of its ticket. Move that away.');
    });
    if (json === null) return null;
    const { ticket, rest } = decodeTicket(json, ref);
    if (ticket.meta.ref.toLowerCase() !== ref.toLowerCase()) {
      throw new UnreadableArtifactFileError(
        ref,
        "its file holds another artifact's ticket. Restore it or delete it.",
      );
    }
    return { ticket, inline: typeof rest.payload === 'string' ? rest.payload : undefined };
  }

  /** Whether this call removed the file. */
  async unlink(ref: ArtifactRef, part: Part): Promise<boolean> {
    return (await unlink(this.pathOf(ref, part)).catch(nullIfAbsent)) !== null;
  }

  /** Undoes a put, however far it came. The payload goes last, so a failure here tears nothing. */
  async discard(ref: ArtifactRef): Promise<void> {
    for (const part of [DRAFT, TICKET, PAYLOAD] as const) await this.unlink(ref, part);
    await this.prune();
  }

  /**
   * Removes the folder and its parents within the store, as far as they are empty. Call it only after removing one of
   * the store's files: a name alone does not prove that an empty folder is the store's.
   */
  async prune(): Promise<void> {
    try {
      for (let depth = 0, path = this.path; depth < SCOPE_DEPTH; depth++, path = dirname(path))
        await rmdir(path);
    } catch {
      // It is in use, or another writer was quicker.
    }
  }
}
