export { createAgentHandler, type AgentHandlerOptions, type Identity } from './handler.js';
