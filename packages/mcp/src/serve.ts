import { checkOptions, createDispatcher } from '@af/agent/dispatch';
import { Server } from '@modelcontextprotocol/server';
import { artifactResources, readArtifactResource } from './artifact-resources.js';
import { toMcpResult, toMcpTool, VERSION } from './wire.js';
import type { AgentEventListener, Tool } from '@af/agent';
import type { DispatchArtifacts, DispatcherOptions } from '@af/agent/dispatch';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { ServerContext } from '@modelcontextprotocol/server';

export interface McpServeOptions extends Pick<
  DispatcherOptions,
  'middleware' | 'credentials' | 'maxToolResultChars'
> {
  /** What clients call this server. Default: `af`. */
  readonly name?: string;
  readonly artifacts?: ArtifactStore | DispatchArtifacts;
  /** Whose tickets a request may use. Default: one scope for each MCP session. Stateless HTTP must give one. */
  readonly scope?: ArtifactScope | ((request: ServerContext) => ArtifactScope);
  readonly onEvent?: AgentEventListener;
}

export interface McpService {
  /** A server for one connection. The SDK's `serveStdio` and `createMcpHandler` take this function as it is. */
  readonly createServer: () => Server;
}

/** Serves agent tools over MCP, through the same pipeline as in an agent. */
export function mcpServe(tools: readonly Tool[], options: McpServeOptions = {}): McpService {
  checkOptions('mcpServe', options, [
    'name',
    'artifacts',
    'scope',
    'middleware',
    'credentials',
    'maxToolResultChars',
    'onEvent',
  ]);
  const { name = 'af', artifacts: given, scope, onEvent, ...pipeline } = options;
  const artifacts = given && 'put' in given ? { store: given } : given;
  const dispatcher = createDispatcher({ ...pipeline, tools, artifacts, present: false });
  const runId = `run_${crypto.randomUUID()}`;
  function scopeOf(request: ServerContext): ArtifactScope {
    if (scope) return typeof scope === 'function' ? scope(request) : scope;
    if (artifacts && request.http && request.sessionId === undefined) {
      throw new Error('Without MCP sessions, all users would share their artifacts. Give mcpServe a scope.');
    }
    return { conversationId: request.sessionId ?? runId };
  }

  return {
    createServer() {
      const capabilities = { tools: {}, ...(artifacts && { resources: {} }) };
      const server = new Server({ name, version: VERSION }, { capabilities });
      server.setRequestHandler('tools/list', () => ({ tools: dispatcher.tools.map(toMcpTool) }));
      server.setRequestHandler('tools/call', async ({ params }, request) => {
        const { id, signal } = request.mcpReq;
        const call = { id: String(id), name: params.name, args: params.arguments };
        return toMcpResult(
          await dispatcher.dispatch(call, { scope: scopeOf(request), runId, signal, onEvent }),
        );
      });
      if (!artifacts) return server;
      server.setRequestHandler('resources/list', async (_, request) => ({
        resources: await artifactResources(artifacts.store, scopeOf(request)),
      }));
      server.setRequestHandler('resources/read', ({ params }, request) =>
        readArtifactResource(artifacts.store, scopeOf(request), params.uri),
      );
      return server;
    },
  };
}
