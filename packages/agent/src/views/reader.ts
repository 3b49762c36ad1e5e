/** What previews, reads, searches, queries and selectors all work from. */
export interface ArtifactView {
  readonly text: string;
  /** The data in it, as plain JSON. An integer past 2^53 is a `bigint`. */
  readonly value?: unknown;
  /** `value` as JSON text, for a reader that has it written already. If it is present, `value` is not looked at. */
  readonly json?: string;
  /** Whatever a wrong answer could come from, such as a row of totals. Each is one short sentence. */
  readonly notes?: readonly string[];
  /** For a document's preview: its size in its own units, then its headings. */
  readonly outline?: readonly string[];
  /** The files in it, which the same readers then read. Their texts follow `text`, and the value has each by its name. */
  readonly members?: readonly ArtifactMember[];
  /** The key of `value` under which the members go. Without it, they are the whole value. */
  readonly membersKey?: string;
  /** The one file that it wraps, as gzip does. That file's view takes the place of this one. */
  readonly content?: ArtifactMember;
}

/** A file within a payload. */
export interface ArtifactMember {
  /** It is only a label, and never used as a path. */
  readonly name: string;
  /** Without one, its name and its content decide. */
  readonly mediaType?: string;
  /** Gives `undefined` if there are more than `maxBytes`. It throws one sentence if they cannot be read. */
  bytes(maxBytes: number): Uint8Array | undefined | Promise<Uint8Array | undefined>;
}

/** A payload, for a reader to judge. It has `text`, `bytes` or both. */
export interface ReaderInput {
  readonly mediaType: string;
  /** Present if it was stored as text, or as bytes of a textual media type. */
  readonly text?: string;
  /** Present if it was stored as bytes. */
  readonly bytes?: Uint8Array;
  readonly signal: AbortSignal;
}

/** A table to write. Its first record is the header, if it has one. */
export interface Sheet {
  readonly name: string;
  readonly records: readonly (readonly (string | number | boolean | null)[])[];
}

/** Makes the view of one format. */
export interface ArtifactReader {
  /** What the model is told that it is reading, such as "PDF". */
  readonly format: string;
  /**
   * Gives `undefined`, quickly, for a payload of another format. For one of its own that it cannot read, it throws one
   * sentence for the model that names the cause. The next use asks again, unless the error has `isPermanent: true`.
   */
  read(input: ReaderInput): ArtifactView | undefined | Promise<ArtifactView | undefined>;
  /** Lets `save` write rows to a name with this extension. For rows that the format cannot hold, it throws one sentence. */
  readonly writer?: { readonly extension: string; write(sheets: readonly Sheet[]): Promise<Uint8Array> };
}
