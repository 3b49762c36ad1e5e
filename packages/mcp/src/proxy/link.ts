import { setTimeout as delay } from 'node:timers/promises';
import {
  Client,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  SUBSCRIPTION_ID_META_KEY,
} from '@modelcontextprotocol/client';
import { ChildTransport, EXIT_GRACE_MS } from '../transports/child.js';
import { HttpTransport, SseTransport } from '../transports/http.js';
import { VERSION } from '../wire.js';
import { isRecord } from '../record.js';
import { ChangeStream } from './change-stream.js';
import type {
  CallToolRequestParams,
  ClientCapabilities,
  Notification,
  RequestMethod,
  RequestOptions,
  Result,
  StandardSchemaV1,
  Tool,
  Transport,
} from '@modelcontextprotocol/client';
import type { McpServerConfig } from './config.js';

export type Params = Record<string, unknown>;

/** The one client that a server may ask for roots, sampling and elicitation. */
export interface DownstreamClient {
  readonly capabilities: ClientCapabilities;
  onRequest(request: { method: string; params?: Params }, context: { signal: AbortSignal }): Promise<Result>;
}

/** What clients have asked a server to send them. It outlives a connection. */
export interface Wishes {
  readonly uris: Set<string>;
  logLevel?: unknown;
}

interface LinkOptions {
  readonly timeoutMs: number;
  readonly wishes: Wishes;
  readonly downstream?: DownstreamClient;
  /** The error message for a request whose answer breaks off. */
  readonly brokenOff: string;
  readonly onNotification: (notification: Notification) => void;
  /** Changes may have been missed. */
  readonly onGap: () => void;
  readonly onLost: () => void;
}

export interface SendOptions extends RequestOptions {
  /** Whether the SDK checks the result's shape. */
  readonly isChecked: boolean;
}

const UNCHECKED: StandardSchemaV1<Result> = {
  '~standard': { version: 1, vendor: 'af', validate: (value) => ({ value: value as Result }) },
};
const LISTS = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list'];
const QUESTIONS = [
  ['roots', 'roots/list'],
  ['sampling', 'sampling/createMessage'],
  ['elicitation', 'elicitation/create'],
] as const;
/** What a server that speaks only SSE answers to a POST. */
const NOT_STREAMABLE = [400, 404, 405];

/** One run of a server, or one session with it. It takes requests as the legacy era words them, whatever its era. */
export class Link {
  client!: Client;
  #transport?: Transport;
  #changes?: ChangeStream;
  readonly #tools = new Map<unknown, Tool>();
  readonly #pending = new Set<Promise<unknown>>();
  #closing?: Promise<void>;

  constructor(
    private readonly config: McpServerConfig,
    private readonly options: LinkOptions,
  ) {}

  /** Set if the server was stopped for something that it did. */
  get failure(): Error | undefined {
    return this.#transport instanceof ChildTransport ? this.#transport.failure : undefined;
  }

  async open(): Promise<void> {
    await this.#negotiate();
    const { client } = this;
    client.onclose = this.options.onLost;
    // The stream of the SSE transport is its session.
    client.onerror = (error) => void (error instanceof SseError && client.close());
    await (client.getProtocolEra() === 'modern' ? this.#setUpModern() : this.#restoreWishes());
    if (!client.transport) throw new Error('Connection closed');
  }

  async send(method: string, params: Params | undefined, options: SendOptions): Promise<Result> {
    const sent = this.#changes
      ? this.#sendModern(this.#changes, method, params, options)
      : this.#sendLegacy(method, params, options);
    this.#pending.add(sent);
    return sent.finally(() => this.#pending.delete(sent));
  }

  /** Whether a request failed because the session is gone. Then it has not run. */
  isForgotten(error: unknown): boolean {
    return this.#transport instanceof HttpTransport && this.#transport.isForgotten(error);
  }

  /** Closes once each request under way has had its own answer. */
  async retire(): Promise<void> {
    await Promise.allSettled(this.#pending);
    await this.close();
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#hangUp());
  }

  async #hangUp(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof HttpTransport) {
      const ended = transport.terminateSession().catch(() => {});
      await Promise.race([ended, delay(EXIT_GRACE_MS, undefined, { ref: false })]);
    }
    await transport?.close();
  }

  async #negotiate(): Promise<void> {
    const { config } = this;
    if ('command' in config) {
      // Some older servers exit at any request before `initialize`, and over stdio the legacy era lacks nothing.
      return this.#connect(new ChildTransport(config), 'legacy').catch((error: unknown) => {
        if (!(error instanceof ProtocolError)) throw error;
        return this.#connect(new ChildTransport(config), 'auto');
      });
    }
    const target = [new URL(config.url), { headers: config.headers }] as const;
    const overSse = (): Promise<void> => this.#connect(new SseTransport(...target), 'legacy');
    const overHttp = (mode: 'auto' | 'legacy'): Promise<void> =>
      this.#connect(Object.assign(new HttpTransport(...target), { brokenOff: this.options.brokenOff }), mode);
    if (config.type === 'sse') return overSse();
    // Over HTTP a server of both eras may keep no session for the legacy one, and then cannot ask or notify.
    return overHttp('auto')
      .catch((error: unknown) => {
        if (error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed)
          return overHttp('legacy');
        throw error;
      })
      .catch((error: unknown) => {
        if (!(error instanceof SdkHttpError && NOT_STREAMABLE.includes(error.data.status))) throw error;
        return overSse().catch(() => Promise.reject(error));
      });
  }

  async #connect(transport: Transport, mode: 'auto' | 'legacy'): Promise<void> {
    await this.#transport?.close();
    if (this.#closing) throw new Error('Connection closed');
    const { downstream, timeoutMs, onNotification } = this.options;
    const client = new Client(
      { name: 'af-proxy', version: VERSION },
      { capabilities: downstream?.capabilities, versionNegotiation: { mode } },
    );
    client.fallbackNotificationHandler = async (notification) =>
      onNotification(withoutStreamId(notification));
    if (downstream)
      client.fallbackRequestHandler = ({ method, params }, { mcpReq: { signal } }) =>
        downstream.onRequest({ method, params }, { signal });
    this.client = client;
    this.#transport = transport;
    // The SDK times its requests, but not the wait for an SSE stream's first event.
    const timedOut = delay(timeoutMs, undefined, { ref: false }).then(() => {
      throw new SdkError(SdkErrorCode.RequestTimeout, 'Request timed out');
    });
    await Promise.race([client.connect(transport, { timeout: timeoutMs }), timedOut]);
  }

  /** A wish that the server no longer grants does not keep it from serving. */
  async #restoreWishes(): Promise<void> {
    const { wishes, timeoutMs: timeout } = this.options;
    const ask = (method: string, params: Params): Promise<Result> =>
      this.#request(method, params, { timeout, isChecked: false });
    await Promise.allSettled([
      ...Array.from(wishes.uris, (uri) => ask('resources/subscribe', { uri })),
      wishes.logLevel && ask('logging/setLevel', { level: wishes.logLevel }),
    ]);
  }

  async #setUpModern(): Promise<void> {
    const { client } = this;
    const { downstream, wishes, onGap } = this.options;
    // Such a server puts its questions in a result. The SDK answers them only from handlers set by name.
    for (const [capability, method] of QUESTIONS) {
      if (!downstream?.capabilities[capability]) continue;
      client.setRequestHandler(
        method,
        ({ params }, { mcpReq: { signal } }) =>
          downstream.onRequest({ method, params }, { signal }) as Promise<never>,
      );
    }
    // Otherwise the SDK checks a list, whatever schema it is given.
    for (const method of LISTS) client.acceptResultType(method, 'complete');
    this.#changes = new ChangeStream(client, wishes.uris, onGap);
    await this.#changes.renew().catch(() => {});
  }

  async #sendLegacy(method: string, params: Params | undefined, options: SendOptions): Promise<Result> {
    const result = await this.#request(method, params, options);
    noteWish(this.options.wishes, method, params);
    return result;
  }

  async #sendModern(
    changes: ChangeStream,
    method: string,
    params: Params | undefined,
    options: SendOptions,
  ): Promise<Result> {
    const { wishes } = this.options;
    if (noteWish(wishes, method, params)) {
      if (method !== 'logging/setLevel') await changes.renew();
      return {};
    }
    const sent = wishes.logLevel
      ? { ...params, _meta: { [LOG_LEVEL_META_KEY]: wishes.logLevel, ...(params?._meta as Params) } }
      : params;
    // A tool's schema may name arguments that HTTP must repeat in headers, which `callTool` sees to.
    const toolDefinition = method === 'tools/call' && this.#tools.get(params?.name);
    if (toolDefinition)
      return this.client.callTool(sent as CallToolRequestParams, { ...options, toolDefinition });
    if (!LISTS.includes(method)) return this.#request(method, sent, options);

    const list: Params = await this.#request(method, sent, { ...options, isChecked: false });
    delete list.resultType;
    for (const tool of Array.isArray(list.tools) ? list.tools.filter(isRecord) : [])
      this.#tools.set(tool.name, { ...tool, outputSchema: undefined } as Tool);
    return list;
  }

  #request(method: string, params: Params | undefined, options: SendOptions): Promise<Result> {
    return options.isChecked
      ? this.client.request({ method: method as RequestMethod, params }, options)
      : this.client.request({ method, params }, UNCHECKED, options);
  }
}

/** Returns whether the request is a wish. */
function noteWish(wishes: Wishes, method: string, params: Params = {}): boolean {
  if (method === 'logging/setLevel') wishes.logLevel = params.level;
  else if (method === 'resources/subscribe') wishes.uris.add(String(params.uri));
  else if (method === 'resources/unsubscribe') wishes.uris.delete(String(params.uri));
  else return false;
  return true;
}

/** The id of the proxy's own `subscriptions/listen` stream means nothing to its clients. */
function withoutStreamId(notification: Notification): Notification {
  const { _meta, ...params } = notification.params ?? {};
  if (!_meta || !(SUBSCRIPTION_ID_META_KEY in _meta)) return notification;
  const others = Object.entries(_meta).filter(([key]) => key !== SUBSCRIPTION_ID_META_KEY);
  const rest = others.length > 0 ? { _meta: Object.fromEntries(others) } : {};
  return { method: notification.method, params: { ...params, ...rest } };
}
