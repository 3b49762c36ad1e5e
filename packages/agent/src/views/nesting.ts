/** The limits on files within files. */
import pLimit, { type LimitFunction } from 'p-limit';
import { mediaTypeOfMember } from './member-type.js';
import type { ArtifactMember } from './reader.js';

const MAX_DEPTH = 3;
/** Archives within archives multiply their files, and each takes time however small it is. */
const MAX_NESTED_FILES = 2000;
/** For a caller that sets no limit on the payload itself. What a small file expands to needs one all the same. */
const DEFAULT_MAX_BYTES = 64 * 2 ** 20;
/** About what it takes to list a member, read or not. */
const LISTING_BYTES = 200;

export interface MemberSource {
  readonly data: Uint8Array;
  readonly mediaType: string;
}

/** One for a payload and all that is in it. */
interface Budget {
  readonly maxBytes: number;
  bytesLeft: number;
  nestedFilesLeft: number;
  /** A wrapper shows its size only by expanding. Each that is too large halves this, so that many cost little more than one. */
  maxContentBytes: number;
  /** Members expand one at a time, since each may take all that is left. */
  readonly inTurn: LimitFunction;
}

/** A place within a payload: how deep it lies, and how many more bytes may be expanded. */
export class Nesting {
  private constructor(
    private readonly budget: Budget,
    private readonly depth: number,
    /** The size of the file here, if it came out of a wrapper such as gzip. */
    private readonly unwrappedBytes?: number,
  ) {}

  static outermost(maxViewBytes: number): Nesting {
    const maxBytes = Number.isFinite(maxViewBytes) ? maxViewBytes : DEFAULT_MAX_BYTES;
    const limits = {
      maxBytes,
      bytesLeft: maxBytes,
      maxContentBytes: maxBytes,
      nestedFilesLeft: MAX_NESTED_FILES,
    };
    return new Nesting({ ...limits, inTurn: pLimit(1) }, 0);
  }

  /** The place of a wrapper's content. A `.tar.gz` is one level, and a wrapper within a wrapper is another. */
  unwrapped(bytes: number): Nesting {
    return new Nesting(this.budget, this.depth + (this.unwrappedBytes === undefined ? 0 : 1), bytes);
  }

  /** The place of the members of the file here. They are counted in its stead, so a `.tar.gz` counts once. */
  inside(memberCount: number): Nesting {
    if (this.depth > 0) {
      if (memberCount > this.budget.nestedFilesLeft)
        throw new PastLimit(`The archives within this one hold over ${MAX_NESTED_FILES} files.`);
      this.budget.nestedFilesLeft -= memberCount;
    }
    this.budget.bytesLeft += (this.unwrappedBytes ?? 0) - memberCount * LISTING_BYTES;
    return new Nesting(this.budget, this.depth + 1);
  }

  /** As `expand`, for the content of a wrapper. */
  unwrap(content: ArtifactMember, signal: AbortSignal): Promise<MemberSource> {
    const { budget } = this;
    async function bytes(maxBytes: number): Promise<Uint8Array | undefined> {
      const data = await content.bytes(Math.min(maxBytes, budget.maxContentBytes));
      if (!data) budget.maxContentBytes /= 2;
      return data;
    }
    return this.expand({ name: content.name, mediaType: content.mediaType, bytes }, signal);
  }

  /** Throws one sentence if the member is past a limit or cannot be read. */
  expand(member: ArtifactMember, signal: AbortSignal): Promise<MemberSource> {
    return this.budget.inTurn(async () => {
      signal.throwIfAborted();
      if (this.depth > MAX_DEPTH) throw new PastLimit(`It lies more than ${MAX_DEPTH} archives deep.`);
      const data = await member.bytes(Math.max(0, this.budget.bytesLeft));
      if (!data) throw this.#tooLarge();
      this.spend(data.length);
      return { data, mediaType: await mediaTypeOfMember(member, data) };
    });
  }

  spend(bytes: number): void {
    if (bytes > Math.max(0, this.budget.bytesLeft)) throw this.#tooLarge();
    this.budget.bytesLeft -= bytes;
  }

  #tooLarge(): PastLimit {
    return new PastLimit(`Expanding it would pass maxViewBytes (${this.budget.maxBytes}).`);
  }
}

/** The cause is a limit on the whole payload, so a member may still be read alone. */
export class PastLimit extends Error {
  readonly isPermanent = true;
}
