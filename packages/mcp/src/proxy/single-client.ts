import {
  CLIENT_INFO_META_KEY,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { isOpening, type ClientConnection, type Respond } from './client-connection.js';
import { Rounds } from './rounds.js';
import type {
  ClientCapabilities,
  Implementation,
  InputRequest,
  JSONRPCRequest,
  LoggingLevel,
  RequestId,
  Result,
  ServerContext,
} from '@modelcontextprotocol/server';
import type { Servers } from './servers.js';
import type { DownstreamClient } from './upstream.js';

const ROOTS_CHANGED = 'notifications/roots/list_changed';
const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks';
/** The requests during which a server may ask something. */
const CALLS = ['tools/call', 'prompts/get', 'resources/read'];

/** The one client of a proxy. It starts the servers, and their requests go to it and to no other. */
export class SingleClient {
  #connection?: ClientConnection;
  #hasStarted = false;
  #logLevel?: LoggingLevel;
  #onListening!: (connection: ClientConnection) => void;
  readonly #listening = new Promise<ClientConnection>((resolve) => (this.#onListening = resolve));
  readonly #openRequests = new Set<RequestId>();
  readonly rounds = new Rounds(() => this.#rootsChanged());

  constructor(
    private readonly servers: Servers,
    private readonly onFailure: (error: Error) => void,
  ) {}

  async serve(
    connection: ClientConnection,
    { method, params }: JSONRPCRequest,
    context: ServerContext,
    respond: Respond,
  ): Promise<Result> {
    if (method === 'ping') return respond(context);
    // A client that only probes for the protocol may come back on a new connection.
    this.#admit(connection, { isProbe: method === 'server/discover' });
    const declared = method === 'initialize' ? params?.capabilities : connection.capabilitiesIn(context);
    const envelope: Record<string, unknown> = context.mcpReq.envelope ?? {};
    const info = method === 'initialize' ? params?.clientInfo : envelope[CLIENT_INFO_META_KEY];
    this.#start(connection, declared ?? {}, info as Implementation | undefined);
    if (isOpening(method)) {
      // Over HTTP, what is sent before the client has a stream open is lost. So it waits for the next request.
      if (!context.http) connection.oninitialized = () => this.#onListening(connection);
      return respond(context);
    }

    const { id } = context.mcpReq;
    this.#openRequests.add(id);
    this.#onListening(connection);
    try {
      await this.#followLogLevel(context);
      if (connection.takesRequests || !CALLS.includes(method)) return await respond(context);
      return await this.rounds.serve(context, respond);
    } finally {
      this.#openRequests.delete(id);
    }
  }

  /** Whether this is the one client's connection. No other gets the servers' notifications. */
  owns(connection: ClientConnection): boolean {
    return connection === this.#connection;
  }

  /** Whether this connection is the one client's, or could still become that. */
  accepts(connection: ClientConnection): boolean {
    return !this.#connection || this.owns(connection);
  }

  #admit(connection: ClientConnection, { isProbe }: { isProbe: boolean }): void {
    if (this.owns(connection)) return;
    if (this.#connection) {
      const message =
        'This proxy serves one client on one connection (singleClient), and has had it. Start a proxy for each.';
      throw new ProtocolError(ProtocolErrorCode.InvalidRequest, message);
    }
    if (isProbe) return;
    this.#connection = connection;
    connection.setNotificationHandler(ROOTS_CHANGED, () => this.#rootsChanged());
  }

  #start(connection: ClientConnection, declared: ClientCapabilities, info?: Implementation): void {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    const capabilities = withoutTasks(declared);
    // `Rounds` says that roots have changed, to make a server ask again.
    if (capabilities.roots && !connection.takesRequests) capabilities.roots.listChanged = true;
    void this.servers
      .start({ info, capabilities, onRequest: this.#ask })
      .then((failure) => failure && this.onFailure(failure));
  }

  /** From the 2026 protocol on, each request names its log level. */
  async #followLogLevel({ mcpReq }: ServerContext): Promise<void> {
    const envelope: { [LOG_LEVEL_META_KEY]?: LoggingLevel } = mcpReq.envelope ?? {};
    const level = envelope[LOG_LEVEL_META_KEY];
    if (level && level !== this.#logLevel) await this.servers.setLogLevel((this.#logLevel = level));
  }

  readonly #ask: DownstreamClient['onRequest'] = async (request, { signal }) => {
    const connection = await this.#listening;
    if (!connection.takesRequests) return this.rounds.ask(request as InputRequest, signal);
    return connection.ask(request, signal, [...this.#openRequests].at(-1));
  };

  #rootsChanged(): void {
    for (const upstream of this.servers.all) void upstream.notify({ method: ROOTS_CHANGED });
  }
}

/** A server may not run its own requests as tasks on the client, since the proxy does not forward those. */
function withoutTasks(declared: ClientCapabilities): ClientCapabilities {
  const capabilities = structuredClone(declared);
  delete capabilities.tasks;
  delete capabilities.extensions?.[TASKS_EXTENSION];
  return capabilities;
}
