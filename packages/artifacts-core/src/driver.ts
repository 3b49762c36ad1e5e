/** For adapter authors: implement a driver, and `createArtifactStore` does the rest. */
export { BucketKeys } from './bucket-keys.js';
export { isScopeKey, scopeKey } from './scope.js';
export { scopeKeyPrefix, type ScopeKeyPrefix } from './scope-prefix.js';
export { unlessAborted } from './store/abort.js';
export { ServerSilentError, SilenceWatch } from './store/silence.js';
export { createArtifactStore } from './store/create.js';
export type {
  ArtifactDriver,
  DriverCall,
  DriverPut,
  DriverRead,
  ErasingDriver,
  IndexedDriver,
  KindTotals,
  ListedDriver,
  ListingEntry,
  LockedScope,
  PageRead,
  ScopeIndex,
  StreamingDriver,
  SweepCount,
  TransactionalDriver,
} from './store/driver.js';
export { systemFaultOf } from './system-fault.js';
export {
  decodeTicket,
  encodeTicket,
  hasExpired,
  oldestFirst,
  type Position,
  type Ticket,
} from './store/ticket.js';
