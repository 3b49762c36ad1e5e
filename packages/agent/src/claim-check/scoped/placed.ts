import type { ArtifactRef } from '@af/artifacts-core';
import type { HostOutcome } from '../../vocabulary/model.js';
import type { PlacedToolResult } from './ticket.js';

/** What the model reads of a call. */
export interface Placed extends HostOutcome {
  /** Present if `text` is a ticket. */
  readonly ticket?: PlacedToolResult;
  /** Present if `text` is a whole result that is stored as well, and ends with this ref. */
  readonly ref?: ArtifactRef;
}
