import { assertHostOptions, rule } from '@af/agent/internal';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { StreamsTransport } from '../transports/streams.js';
import { ClientConnection, isOpening, type Respond } from './client-connection.js';
import { onListen } from './client-listens.js';
import { forwardExperiments, greetingOf } from './greeting.js';
import { PromptsAndResources } from './prompts-and-resources.js';
import { Rounds } from './rounds.js';
import { Servers } from './servers.js';
import { NO_TIMEOUT_MS } from './silence.js';
import { SingleClient } from './single-client.js';
import { ProxiedTools, type ProxiedToolsOptions } from './tools.js';
import type { Readable, Writable } from 'node:stream';
import type { Notification, Result, Server, ServerContext } from '@modelcontextprotocol/server';
import type { McpService } from '../serve.js';
import type { McpServerConfig } from './config.js';
import type { Elicit } from './script-approval.js';
import type { Caller } from './scripts.js';

export interface McpProxyOptions extends ProxiedToolsOptions {
  /** By name, as in a client's `mcpServers`. */
  readonly servers: Readonly<Record<string, McpServerConfig>>;
  /**
   * How long a server may be silent, as it starts or in a call. By default a start may take five minutes, and a call has
   * no limit, so the client's own timeout decides.
   */
  readonly timeoutMs?: number;
  /**
   * Serves one client only, so that the servers can ask it for roots, sampling and elicitation. They start once it has
   * said what it can do, so `mcpProxy` resolves at once.
   */
  readonly singleClient?: boolean;
  /** Stops the servers, also while they are starting. */
  readonly signal?: AbortSignal;
  /** Called when a server fails, or an option names no tool. */
  readonly onWarning?: (message: string) => void;
  /** Called once if every server fails to start after `mcpProxy` has resolved, as with `singleClient`. Default: calls `onWarning`. */
  readonly onFailure?: (error: Error) => void;
}

export interface McpProxy extends McpService {
  /** Serves one client over a pair of streams, such as stdin and stdout. It takes messages of any size. */
  serveStdio(input: Readable, output: Writable): void;
  /** Ends the connections, and stops the servers that it started. */
  close(): Promise<void>;
}

/**
 * A proxy for unmodified MCP servers. It resolves once all have started or failed, and rejects if all have failed.
 * A server that takes over ten seconds joins later. With `singleClient` it resolves at once.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { fileArtifacts } from '@af/artifacts-file';
 * import { mcpProxy } from '@af/mcp';
 *
 * const proxy = await mcpProxy({
 *   servers: { files: { command: 'npx', args: ['@modelcontextprotocol/server-filesystem', '.'] } },
 *   claimCheck: createClaimCheck({ store: fileArtifacts({ directory: '.af/artifacts' }) }),
 *   scope: { conversationId: 'local' },
 * });
 * proxy.serveStdio(process.stdin, process.stdout);
 * ```
 */
export async function mcpProxy(options: McpProxyOptions): Promise<McpProxy> {
  const { any, callback, flag } = rule;
  const names = rule.listOf(rule.text);
  assertHostOptions('mcpProxy', options, {
    servers: rule.mapOf(any, 'must map names to servers'),
    scope: any,
    inline: names,
    noRefs: names,
    scriptTools: names,
    scriptFilter: rule.group({ includeTools: rule.listOf(any), disabledTools: rule.listOf(any) }),
    timeoutMs: rule.limit(1),
    builtIns: flag,
    forServers: names,
    copyToFile: callback,
    singleClient: flag,
    signal: any,
    onEvent: callback,
    onWarning: callback,
    onFailure: callback,
  });
  const { claimCheck, scope, signal, builtIns = true } = options;
  if (!builtIns && Object.keys(options.servers).length === 0)
    throw new Error('mcpProxy needs a server, since builtIns is false.');
  const { onWarning = () => {}, onFailure = ({ message }) => onWarning(message) } = options;
  const timeoutMs = options.timeoutMs && Math.min(options.timeoutMs, NO_TIMEOUT_MS);
  const connections = new Set<ClientConnection>();
  function onNotification(notification: Notification): void {
    for (const connection of connections)
      if (!single || single.owns(connection)) connection.notification(notification).catch(() => {});
  }
  const servers = new Servers(options.servers, { timeoutMs, onNotification, onWarning });
  const single = options.singleClient ? new SingleClient(servers, onFailure) : undefined;
  const rounds = single?.rounds ?? new Rounds();
  const records = { source: Object.keys(options.servers).join(', ') || undefined, isFlushed: true };
  const tools = new ProxiedTools(servers, { ...options, records });
  const artifacts = builtIns ? { store: claimCheck.store, scope } : undefined;
  const promptsAndResources = new PromptsAndResources(servers, artifacts);

  let closing: Promise<unknown> | undefined;
  async function close(): Promise<void> {
    await (closing ??= Promise.allSettled([...connections, servers].map((each) => each.close())));
    await claimCheck.flush(scope);
  }

  async function greet(context: ServerContext, respond: Respond): Promise<Result> {
    // Without `singleClient`, `mcpProxy` has done the waiting.
    if (single) await servers.usable;
    return greetingOf(servers, await respond(context));
  }

  function createServer(): Server {
    const connection: ClientConnection = new ClientConnection(
      (request, context, respond) => {
        const answer: Respond = isOpening(request.method) ? (given) => greet(given, respond) : respond;
        if (single) return single.serve(connection, request, context, answer);
        // With several clients the servers ask nothing, but a script still may.
        const mayAsk = request.method === 'tools/call' && request.params?.name === claimCheck.scriptToolName;
        return mayAsk && !connection.takesRequests ? rounds.serve(context, answer) : answer(context);
      },
      () => servers.identity(),
    );
    connection.setRequestHandler('tools/list', async (_, request) => ({
      tools: await tools.list(connection.capabilitiesIn(request)),
    }));
    connection.setRequestHandler('tools/call', ({ params }, request) =>
      tools.call(params, request, callerOf(connection, request, rounds)),
    );
    connection.setRequestHandler('logging/setLevel', async ({ params }) => {
      await servers.setLogLevel(params.level);
      return {};
    });
    promptsAndResources.serveOn(connection);
    forwardExperiments(connection, servers, () => !single || single.accepts(connection));
    connection.onclose = () => void connections.delete(connection);
    connections.add(connection);
    return connection;
  }

  async function startNow(): Promise<void> {
    const starting = servers.start();
    const failure = (await servers.waitedFor) === 'in time' ? await starting : undefined;
    if (failure || signal?.aborted) await close();
    signal?.throwIfAborted();
    if (failure) throw failure;
    void starting.then((late) => late && onFailure(late));
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', () => void close());
  if (!single) await startNow();

  return {
    createServer,
    close,
    serveStdio(input, output) {
      const transport = new StreamsTransport(input, output, onWarning);
      serveStdio(createServer, { transport });
      onListen(transport, (uri) => promptsAndResources.subscribe(uri));
    },
  };
}

function callerOf(connection: ClientConnection, request: ServerContext, rounds: Rounds): Caller {
  const capabilities = connection.capabilitiesIn(request);
  const elicit: Elicit = (params, signal) => {
    const question = { method: 'elicitation/create', params } as const;
    return connection.takesRequests
      ? connection.ask(question, signal, request.mcpReq.id)
      : rounds.ask(question, signal, request);
  };
  // A client that names no mode takes forms.
  const { elicitation } = capabilities;
  const takesForms = elicitation !== undefined && (elicitation.form !== undefined || !elicitation.url);
  const isSessionless = request.http !== undefined && request.sessionId === undefined;
  return { connection, isSessionless, capabilities, ...(takesForms && { elicit }) };
}
