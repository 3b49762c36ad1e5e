import { refuse } from '../base/checks.js';
import { assertOptions, rule } from '../base/options.js';
import { createClaimCheck } from './create.js';
import type { ArtifactStore } from '@af/artifacts-core';
import type { ClaimCheckOptions } from './options.js';
import type { ClaimCheck } from './types.js';

export interface ArtifactPlacement {
  /** A longer result is stored, and the model gets its ticket. */
  readonly maxInlineChars: number;
  /** Default: 600. With 0 a ticket has no preview. */
  readonly previewChars?: number;
  /** `false` leaves out `read_artifact`. */
  readonly read?: boolean;
}

/** A shorthand for a claim check that places, reads and presents. */
export interface StoreAndPlacement {
  readonly store: ArtifactStore;
  readonly placement?: ArtifactPlacement;
  readonly claimCheck?: undefined;
}

/** A claim check, where `{ store, placement }` would stand. */
export interface GivenClaimCheck {
  readonly claimCheck: ClaimCheck;
  readonly store?: undefined;
  readonly placement?: undefined;
}

const PLACEMENT_RULE = rule.group(
  { maxInlineChars: rule.count(0), previewChars: rule.count(0), read: rule.flag },
  ['maxInlineChars'],
);

const SHORTHAND_DEFAULTS = { present: true, passRefs: false };

/**
 * The claim check that a host's options give or describe.
 *
 * @param owner What to call the options in an error.
 * @param hostDefaults Where this host's shorthand differs from the usual one.
 */
export function claimCheckFrom(
  owner: string,
  { claimCheck, store, placement }: StoreAndPlacement | GivenClaimCheck,
  hostDefaults: Pick<ClaimCheckOptions, 'present' | 'passRefs'> = {},
): ClaimCheck {
  if (claimCheck !== undefined) {
    if (store !== undefined || placement !== undefined) {
      refuse(`${owner} takes a claimCheck, or a store and its placement, not both. Keep only claimCheck.`);
    }
    if (typeof claimCheck?.open !== 'function')
      refuse('Make the claimCheck with createClaimCheck({ store }).');
    return claimCheck;
  }
  if (typeof store?.put !== 'function') {
    refuse(`${owner} needs a store, such as { store: inMemoryArtifacts() }, or a claimCheck.`);
  }
  const defaults = { ...SHORTHAND_DEFAULTS, ...hostDefaults, store };
  if (placement === undefined)
    return createClaimCheck({ ...defaults, maxInlineChars: Infinity, read: false });

  assertOptions('artifacts', { placement }, { placement: PLACEMENT_RULE });
  return createClaimCheck({ ...defaults, ...placement });
}
