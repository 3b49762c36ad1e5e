export { contractCases } from './suite.js';
export type { ContractCase, ContractHarness, ContractNeed, ContractStoreOptions } from './support/harness.js';
export { sessionCases } from './sessions/suite.js';
export type { SessionCase, SessionHarness } from './sessions/harness.js';
