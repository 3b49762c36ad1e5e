import { createDispatcher, type DispatcherOptions } from '@af/agent/dispatch';
import { assertOptions, rule, isForModel } from '@af/agent/internal';
import { Server } from '@modelcontextprotocol/server';
import { ARTIFACT_SCHEME, readArtifactResource } from './artifact-resources.js';
import { ALWAYS_LOAD, toMcpResult, toMcpTool, VERSION, withoutBareJson } from './wire.js';
import type { AgentEventListener, Tool } from '@af/agent';
import type { ArtifactMeta, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { Resource, ServerContext } from '@modelcontextprotocol/server';

export interface McpServeOptions extends Pick<
  DispatcherOptions,
  'middleware' | 'credentials' | 'maxToolResultChars'
> {
  /** What clients call this server. Default: `af`. */
  readonly name?: string;
  readonly artifacts?: ArtifactStore | DispatcherOptions['artifacts'];
  /** Whose tickets a request may use. Default: one scope for each MCP session or connection. Stateless HTTP must give one. */
  readonly scope?: ArtifactScope | ((request: ServerContext) => ArtifactScope);
  readonly onEvent?: AgentEventListener;
}

export interface McpService {
  /** A server for one connection. The SDK's `serveStdio` and `createMcpHandler` take this function as it is. */
  readonly createServer: () => Server;
}

/**
 * Serves agent tools over MCP, through the same pipeline as in an agent.
 *
 * @example
 * ```ts
 * import { createClaimCheck, type Tool } from '@af/agent';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { mcpServe } from '@af/mcp';
 * import { serveStdio } from '@modelcontextprotocol/server/stdio';
 *
 * declare const tools: Tool[];
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * serveStdio(mcpServe(tools, { artifacts: { claimCheck } }).createServer);
 * ```
 */
export function mcpServe(tools: readonly Tool[], options: McpServeOptions = {}): McpService {
  const { any } = rule;
  const checkedLater = {
    artifacts: any,
    scope: any,
    middleware: any,
    credentials: any,
    maxToolResultChars: any,
  };
  assertOptions('mcpServe', options, { name: rule.text, onEvent: rule.callback, ...checkedLater });
  const { name = 'af', artifacts: given, scope, onEvent, ...pipeline } = options;
  const artifacts = given && 'put' in given ? { store: given } : given;
  const store = artifacts?.claimCheck?.store ?? artifacts?.store;
  // MCP has no screen to present on, unless a claim check says otherwise.
  const present = artifacts?.claimCheck ? undefined : false;
  const dispatcher = createDispatcher({ ...pipeline, tools, artifacts, present, hasOtherTools: true });
  const listed = dispatcher.tools.map((spec) => {
    const isBuiltIn = !tools.some((tool) => tool.name === spec.name);
    return { ...toMcpTool(spec), ...(isBuiltIn && { _meta: ALWAYS_LOAD }) };
  });

  return {
    createServer() {
      const runId = `run_${crypto.randomUUID()}`;
      function scopeOf(request: ServerContext): ArtifactScope {
        if (scope) return typeof scope === 'function' ? scope(request) : scope;
        if (store && request.http && request.sessionId === undefined) {
          throw new Error(
            'Without MCP sessions, all users would share their artifacts. Give mcpServe a scope.',
          );
        }
        return { conversationId: request.sessionId ?? runId };
      }

      const capabilities = { tools: {}, ...(store && { resources: {} }) };
      const server = new Server({ name, version: VERSION }, { capabilities });
      server.setRequestHandler('tools/list', () => ({ tools: listed }));
      server.setRequestHandler('tools/call', async ({ params }, request) => {
        const { id, signal } = request.mcpReq;
        const call = { id: String(id), name: params.name, args: params.arguments };
        const outcome = await dispatcher.dispatch(call, { scope: scopeOf(request), runId, signal, onEvent });
        return withoutBareJson(toMcpResult(outcome));
      });
      if (!store) return server;
      server.setRequestHandler('resources/list', async (_, request) => {
        if (artifacts?.claimCheck?.list === false) return { resources: [] };
        const newest = (await store.list(scopeOf(request))).artifacts;
        return { resources: newest.filter(isForModel).map(toResource) };
      });
      server.setRequestHandler('resources/read', ({ params }, request) =>
        readArtifactResource(store, scopeOf(request), params.uri),
      );
      return server;
    },
  };
}

function toResource({ ref, label, kind, mediaType, bytes }: ArtifactMeta): Resource {
  return { uri: ARTIFACT_SCHEME + ref, name: label ?? kind, mimeType: mediaType, size: bytes };
}
