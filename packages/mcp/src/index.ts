export { checkMcpServer, type McpServerCheck } from './proxy/check.js';
export { readMcpConfig, type McpServerConfig } from './proxy/config.js';
export { mcpProxy, type McpProxy, type McpProxyOptions } from './proxy/proxy.js';
export { toolFilterOf, type ToolFilter } from './proxy/tool-filter.js';
export { mcpServe, type McpServeOptions, type McpService } from './serve.js';
export { mcpTools, type McpClient, type McpToolsOptions } from './tools.js';
