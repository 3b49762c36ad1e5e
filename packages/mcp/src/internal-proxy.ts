/**
 * What `af proxy` needs. It is not for users, and may change in any release.
 *
 * The build bundles this entry with its own copy of the MCP SDK, because a client starts one proxy for each server.
 * The main entry shares the SDK with the program that imports it.
 */
export { readMcpConfig } from './proxy/config.js';
export { mcpProxy } from './proxy/proxy.js';
