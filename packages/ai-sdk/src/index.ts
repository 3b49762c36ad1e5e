export { aiSdkProvider, type AiSdkProviderOptions } from './provider.js';
export {
  withArtifacts,
  type ToolSetWants,
  type WithArtifacts,
  type WithArtifactsOptions,
} from './with-artifacts.js';
