import { CLIENT_CAPABILITIES_META_KEY, Server, specTypeSchemas } from '@modelcontextprotocol/server';
import { PROXY_INFO } from '../wire.js';
import { NO_TIMEOUT_MS } from './silence.js';
import type {
  ClientCapabilities,
  Implementation,
  JSONRPCRequest,
  RequestId,
  Result,
  ServerContext,
} from '@modelcontextprotocol/server';

const CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
  logging: {},
};

/** Answers the current request. */
export type Respond = (context: ServerContext) => Promise<Result>;
type Handler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>;

/** The proxy as one client sees it. */
export class ClientConnection extends Server {
  /**
   * @param around Wraps the handler of every request, including the opening request.
   * @param identity The name, title and version that the client is told.
   */
  constructor(
    private readonly around: (
      request: JSONRPCRequest,
      context: ServerContext,
      respond: Respond,
    ) => Promise<Result>,
    private readonly identity: () => Implementation,
  ) {
    super(PROXY_INFO, { capabilities: CAPABILITIES });
  }

  /** A client says what it can do as it opens the connection or, from the 2026 protocol on, in each request. */
  capabilitiesIn({ mcpReq }: ServerContext): ClientCapabilities {
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    return envelope[CLIENT_CAPABILITIES_META_KEY] ?? this.getClientCapabilities() ?? {};
  }

  /** From the 2026 protocol on, a client takes no requests. */
  get takesRequests(): boolean {
    return this._wireCodec().hasRequestMethod('initialize');
  }

  /**
   * Sends a request, and waits as long as a person may take.
   *
   * @param relatedRequestId Over HTTP it travels on the stream of this open request, since a client need have no other.
   */
  ask(
    request: Pick<JSONRPCRequest, 'method' | 'params'>,
    signal: AbortSignal,
    relatedRequestId?: RequestId,
  ): Promise<Result> {
    return this.request(request, specTypeSchemas.Result, {
      signal,
      relatedRequestId,
      timeout: NO_TIMEOUT_MS,
    });
  }

  /** From the 2026 protocol on, every result names its server. */
  protected override _outboundServerInfo(): Implementation {
    return this.identity();
  }

  protected override _wrapHandler(method: string, handler: Handler): Handler {
    return super._wrapHandler(method, (request, context) =>
      this.around(request, context, (given) => handler(request, given)),
    );
  }
}

export function isOpening(method: string): boolean {
  return method === 'initialize' || method === 'server/discover';
}
