export { aiSdkProvider, type AiSdkProviderOptions } from './provider.js';
export { shelveHistory } from './shelve-history.js';
export type { TicketOutput } from './ticket-output.js';
export {
  withArtifacts,
  type ToolSetWants,
  type WithArtifacts,
  type WithArtifactsOptions,
  type WithTickets,
} from './with-artifacts.js';
