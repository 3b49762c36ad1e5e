import {
  ProtocolErrorCode,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { LoginNeededError } from '../login/login-needed.js';
import { withLogin } from '../login/with-login.js';
import { ExactBodies } from './exact-bodies.js';

type Send = StreamableHTTPClientTransport['send'];

/** Streamable HTTP on which a request fails as soon as its stream ends without an answer. The SDK would wait on. */
export class HttpTransport extends StreamableHTTPClientTransport {
  /** The error message for such a request. */
  brokenOff = '';

  constructor(
    url: URL,
    requestInit: RequestInit,
    serverName?: string,
    private readonly bodies = new ExactBodies(withLogin(url, serverName)),
  ) {
    super(url, { requestInit, fetch: bodies.fetch });
    this.onmessage = bodies.restore;
  }

  override send(...[message, options]: Parameters<Send>): Promise<void> {
    return this.bodies.during(message, () => this.#send(message, options));
  }

  #send(...[message, options]: Parameters<Send>): Promise<void> {
    if (!('method' in message && 'id' in message) || options?.onRequestStreamEnd)
      return super.send(message, options);
    const error = { code: ProtocolErrorCode.InternalError, message: this.brokenOff };
    // The client ignores this if the request has had its answer.
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  /** Whether the server turned a request away because it does not know the session. Such a request has not run. */
  isForgotten(error: unknown): boolean {
    if (this.sessionId === undefined || !(error instanceof SdkHttpError)) return false;
    // The protocol says 404. Servers that follow the SDK's examples say 400.
    const { status } = error.data;
    return status === 404 || (status === 400 && /session|not initialized/i.test(error.message));
  }
}

/** The older transport, for a server that speaks only SSE. */
export class SseTransport extends SSEClientTransport {
  #refusal?: LoginNeededError;

  constructor(
    url: URL,
    requestInit: RequestInit,
    serverName?: string,
    private readonly bodies = new ExactBodies(withLogin(url, serverName)),
  ) {
    super(url, {
      requestInit,
      fetch: (...request) =>
        bodies.fetch(...request).catch((error: unknown) => {
          if (error instanceof LoginNeededError) this.#refusal = error;
          throw error;
        }),
    });
    this.onmessage = bodies.restore;
  }

  /** The SDK keeps only the text of an error that opening the stream throws. */
  override start(): Promise<void> {
    return super.start().catch((error: unknown) => {
      throw this.#refusal ?? error;
    });
  }

  override send(...[message]: Parameters<SSEClientTransport['send']>): Promise<void> {
    return this.bodies.during(message, () => super.send(message));
  }
}
