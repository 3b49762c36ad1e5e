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
import { LoginNeededError } from '../login/login-needed.js';
import { ChildTransport } from '../transports/child.js';
import { HttpTransport, SseTransport } from '../transports/http.js';
import { EXIT_GRACE_MS, isInTime } from '../transports/kill.js';
import { PROXY_INFO } from '../wire.js';
import { isRecord } from '../record.js';
import { ChangeStream } from './change-stream.js';
import { callAsTask, TASK_STATUS } from './tasks.js';
import type {
  CallToolRequestParams,
  ClientCapabilities,
  Implementation,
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
  /** The client's name and version. */
  readonly info?: Implementation;
  readonly capabilities: ClientCapabilities;
  onRequest(request: { method: string; params?: Params }, context: { signal: AbortSignal }): Promise<Result>;
}

/** The resource updates and the log level that clients have asked for. They are restored after a reconnect. */
export interface Subscriptions {
  readonly uris: Set<string>;
  logLevel?: unknown;
}

interface LinkOptions {
  /** What `af login` is to call the server. */
  readonly name?: string;
  readonly timeoutMs: number;
  readonly subscriptions: Subscriptions;
  readonly downstream?: DownstreamClient;
  /** The error message for a request whose answer breaks off. */
  readonly brokenOff: string;
  readonly onNotification: (notification: Notification) => void;
  /** Called when change notifications may have been missed. */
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

/** One process of a server, or one HTTP session. Accepts pre-2026 requests, and translates them for newer servers. */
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

  /** Set if the server was stopped for breaking a limit. */
  get failure(): Error | undefined {
    return this.#transport instanceof ChildTransport ? this.#transport.failure : undefined;
  }

  async open(): Promise<void> {
    await this.#negotiate();
    const { client } = this;
    client.onclose = this.options.onLost;
    // The stream of the SSE transport is its session.
    client.onerror = (error) => void (error instanceof SseError && client.close());
    await (client.getProtocolEra() === 'modern' ? this.#setUpModern() : this.#restoreSubscriptions());
    if (!client.transport) throw new Error('Connection closed');
  }

  async send(method: string, params: Params | undefined, options: SendOptions): Promise<Result> {
    const sent = this.#changes
      ? this.#sendModern(this.#changes, method, params, options)
      : this.#sendLegacy(method, params, options);
    this.#pending.add(sent);
    return sent.finally(() => this.#pending.delete(sent));
  }

  /** Whether a request failed because the session is gone. Such a request has not run. */
  isForgotten(error: unknown): boolean {
    return this.#transport instanceof HttpTransport && this.#transport.isForgotten(error);
  }

  /** Closes once every pending request has settled. */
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
      await isInTime(ended, EXIT_GRACE_MS);
    }
    await transport?.close();
  }

  async #negotiate(): Promise<void> {
    const { config } = this;
    if ('command' in config) {
      // Some older servers exit at any request before `initialize`, and over stdio the pre-2026 protocol has every feature.
      return this.#connect(new ChildTransport(config), 'legacy').catch((error: unknown) => {
        if (!(error instanceof ProtocolError)) throw error;
        return this.#connect(new ChildTransport(config), 'auto');
      });
    }
    const target = [new URL(config.url), { headers: config.headers }, this.options.name] as const;
    const overSse = (): Promise<void> => this.#connect(new SseTransport(...target), 'legacy');
    const overHttp = (mode: 'auto' | 'legacy'): Promise<void> =>
      this.#connect(Object.assign(new HttpTransport(...target), { brokenOff: this.options.brokenOff }), mode);
    if (config.type === 'sse') return overSse();
    // Over HTTP a server may keep no session for a pre-2026 client, and then cannot send it requests or notifications.
    return overHttp('auto')
      .catch((error: unknown) => {
        if (error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed)
          return overHttp('legacy');
        throw error;
      })
      .catch((error: unknown) => {
        if (!(error instanceof SdkHttpError && NOT_STREAMABLE.includes(error.data.status))) throw error;
        return overSse().catch((second: unknown) => {
          throw second instanceof LoginNeededError ? second : error;
        });
      });
  }

  async #connect(transport: Transport, mode: 'auto' | 'legacy'): Promise<void> {
    await this.#transport?.close();
    if (this.#closing) throw new Error('Connection closed');
    const { downstream, timeoutMs, onNotification } = this.options;
    const client = new Client(downstream?.info ?? PROXY_INFO, {
      capabilities: downstream?.capabilities,
      versionNegotiation: { mode },
    });
    client.fallbackNotificationHandler = async (notification) => {
      if (notification.method !== TASK_STATUS) onNotification(withoutStreamId(notification));
    };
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

  /** Failures are ignored, so a subscription that the server now refuses does not fail the connection. */
  async #restoreSubscriptions(): Promise<void> {
    const { subscriptions, timeoutMs: timeout } = this.options;
    const ask = (method: string, params: Params): Promise<Result> =>
      this.#request(method, params, { timeout, isChecked: false });
    await Promise.allSettled([
      ...Array.from(subscriptions.uris, (uri) => ask('resources/subscribe', { uri })),
      subscriptions.logLevel && ask('logging/setLevel', { level: subscriptions.logLevel }),
    ]);
  }

  async #setUpModern(): Promise<void> {
    const { client } = this;
    const { downstream, subscriptions, onGap } = this.options;
    // A 2026 server puts its requests inside a result. The SDK answers those only from handlers that are set by method.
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
    this.#changes = new ChangeStream(client, subscriptions.uris, onGap);
    await this.#changes.renew().catch(() => {});
  }

  async #sendLegacy(method: string, params: Params | undefined, options: SendOptions): Promise<Result> {
    if (method === 'tools/call' && params?.task) return callAsTask(this.client, params, options);
    const result = await this.#request(method, params, options);
    recordSubscription(this.options.subscriptions, method, params);
    return result;
  }

  async #sendModern(
    changes: ChangeStream,
    method: string,
    params: Params | undefined,
    options: SendOptions,
  ): Promise<Result> {
    const { subscriptions } = this.options;
    if (recordSubscription(subscriptions, method, params)) {
      if (method !== 'logging/setLevel') await changes.renew();
      return {};
    }
    const sent = subscriptions.logLevel
      ? { ...params, _meta: { [LOG_LEVEL_META_KEY]: subscriptions.logLevel, ...(params?._meta as Params) } }
      : params;
    // A tool's schema may name arguments that HTTP must repeat in headers, and `callTool` adds those headers.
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

/** Records a request that changes the subscriptions, and returns whether it was such a request. */
function recordSubscription(subscriptions: Subscriptions, method: string, params: Params = {}): boolean {
  if (method === 'logging/setLevel') subscriptions.logLevel = params.level;
  else if (method === 'resources/subscribe') subscriptions.uris.add(String(params.uri));
  else if (method === 'resources/unsubscribe') subscriptions.uris.delete(String(params.uri));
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
