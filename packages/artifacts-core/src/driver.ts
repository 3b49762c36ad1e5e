/** For adapter authors: implement a driver, and `createArtifactStore` does the rest. */
export { isScopeKey } from './scope.js';
export { createArtifactStore } from './store/create.js';
export type {
  ArtifactDriver,
  DriverCall,
  DriverRead,
  IndexedDriver,
  ListedDriver,
  ListingEntry,
  ScopeIndex,
  StreamingDriver,
  SweepCount,
} from './store/driver.js';
export { decodeTicket, encodeTicket, hasExpired, oldestFirst, type Position, type Ticket } from './ticket.js';
