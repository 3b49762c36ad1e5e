import type { ArtifactView } from '@af/agent/claim-check';

/** Members cannot pass between processes, so a parser gives their bytes. */
export interface ParsedView extends ArtifactView {
  readonly files?: readonly {
    readonly name: string;
    readonly mediaType: string;
    readonly data: Uint8Array;
  }[];
}
