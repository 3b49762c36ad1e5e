import { setTimeout as delay } from 'node:timers/promises';
import { ProtocolError, SdkError, SdkErrorCode } from '@modelcontextprotocol/client';
import { LoginNeededError } from '../login/login-needed.js';
import { bytesOnWire, MAX_MESSAGE_BYTES } from '../wire.js';
import { BackOff } from './back-off.js';
import { Link, type DownstreamClient, type Params, type SendOptions, type Subscriptions } from './link.js';
import { NO_TIMEOUT_MS, Silence, type OnQuestion } from './silence.js';
import type {
  CallToolResult,
  Implementation,
  Notification,
  Progress,
  RequestMethod,
  Result,
  ResultTypeMap,
  Tool,
} from '@modelcontextprotocol/client';
import type { ServerCapabilities, ServerContext } from '@modelcontextprotocol/server';
import type { McpServerConfig } from './config.js';

export type { DownstreamClient };

/** How long a listing waits for one server, since the other servers' lists wait too. */
export const PATIENCE_MS = 10_000;
/** A call waits this long for the next attempt to reconnect. If the attempt is later, the call fails at once and says when to retry. */
const MAX_WAIT_MS = 1000;
/** The default limit on a start, and on the requests that the proxy makes for itself. */
const OWN_TIMEOUT_MS = 300_000;

/** The parts of a client's request that are needed to forward it. */
interface ClientRequest {
  readonly mcpReq: Pick<ServerContext['mcpReq'], 'signal' | 'notify' | '_meta'>;
}

export interface UpstreamOptions {
  /** Without it, a client's request has no time limit. */
  readonly timeoutMs?: number;
  readonly onNotification: (notification: Notification) => void;
  readonly onWarning: (message: string) => void;
}

/** One server behind the proxy, reconnected at the next call if it is lost. Every error message names the server. */
export class Upstream {
  /** Why the server has no connection. */
  problem?: string = 'is still starting';
  /** Whether the last start failed only for want of a login. */
  needsLogin = false;
  /** Settles when a start under way has ended. */
  ready: Promise<void> = Promise.resolve();
  instructions?: string;
  /** The name, title and version that the server gave. */
  info?: Implementation;
  capabilities?: ServerCapabilities;
  #downstream?: DownstreamClient;
  #current?: Link;
  #isStarting = false;
  #isClosing = false;
  readonly #links = new Set<Link>();
  readonly #subscriptions: Subscriptions = { uris: new Set() };
  readonly #silence = new Silence();
  readonly #backOff = new BackOff();

  constructor(
    readonly name: string,
    readonly config: McpServerConfig,
    private readonly options: UpstreamOptions,
  ) {}

  /** Never rejects: a failure becomes the `problem`. */
  start(downstream?: DownstreamClient): Promise<void> {
    this.#downstream = downstream && {
      ...downstream,
      onRequest: (...question) => this.#silence.excusedDuring(() => downstream.onRequest(...question)),
    };
    return this.#connect();
  }

  /** A server that has stopped keeps its capabilities, since a request starts it again. */
  offers(capability: keyof ServerCapabilities): boolean {
    return this.capabilities?.[capability] !== undefined;
  }

  describe(problem = this.problem): string {
    return `The MCP server "${this.name}" ${problem}.`;
  }

  /** Sends a client's notification, such as that its roots have changed. Never rejects. */
  async notify(notification: Notification): Promise<void> {
    await this.ready;
    await this.#current?.client.notification(notification).catch(() => {});
  }

  /** The result is as the server sent it: nothing has checked its shape. */
  request(
    method: string,
    params?: Params,
    limits: { timeout?: number; signal?: AbortSignal } = {},
  ): Promise<Result> {
    const { timeout = this.options.timeoutMs ?? OWN_TIMEOUT_MS, signal } = limits;
    return this.#send(method, params, { timeout, signal, isChecked: false });
  }

  /** Passes a client's request on, with its progress and cancellation. The server's own errors come back as they are. */
  async forward<Method extends RequestMethod>(
    method: Method,
    params: Params,
    { mcpReq: { signal, notify, _meta } }: ClientRequest,
    onQuestion?: OnQuestion,
  ): Promise<ResultTypeMap[Method]> {
    this.#checkFits(params);
    const progressToken = _meta?.progressToken;
    const onprogress = (progress: Progress): void =>
      void notify({ method: 'notifications/progress', params: { ...progress, progressToken } }).catch(
        () => {},
      );
    try {
      const options = { signal, isChecked: true, ...(progressToken !== undefined && { onprogress }) };
      return (await this.#send(method, params, options, onQuestion)) as ResultTypeMap[Method];
    } catch (cause) {
      if (cause instanceof ProtocolError) throw cause;
      throw new Error(this.describe(failureOf(cause)), { cause });
    }
  }

  /** Forwards a call to a tool. If the tool runs only as a task, the task is started and awaited. */
  callTool(
    tool: Tool,
    params: Params,
    request: ClientRequest,
    onQuestion?: OnQuestion,
  ): Promise<CallToolResult> {
    const needsTask =
      tool.execution?.taskSupport === 'required' && this.capabilities?.tasks?.requests?.tools?.call;
    const call = { ...params, name: tool.name, task: needsTask ? {} : undefined };
    return this.forward('tools/call', call, request, onQuestion);
  }

  /** Tells the clients to list again whatever this server offers. */
  announceChanges(): void {
    for (const list of ['tools', 'prompts', 'resources'] as const)
      if (this.offers(list)) this.options.onNotification({ method: `notifications/${list}/list_changed` });
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all(Array.from(this.#links, (link) => link.close()));
  }

  async #send(
    method: string,
    params: Params | undefined,
    options: SendOptions,
    onQuestion?: OnQuestion,
  ): Promise<Result> {
    const { timeout = this.options.timeoutMs ?? NO_TIMEOUT_MS, signal, onprogress, isChecked } = options;
    const watch = this.#silence.watch(timeout, onQuestion);
    const limits: SendOptions = {
      isChecked,
      timeout: NO_TIMEOUT_MS,
      signal: signal ? AbortSignal.any([watch.signal, signal]) : watch.signal,
      onprogress:
        onprogress &&
        ((progress) => {
          watch.heard();
          onprogress(progress);
        }),
    };
    try {
      for (let isRepeat = false; ; isRepeat = true) {
        const link = this.#current ?? (await this.#reconnect(limits.signal!));
        try {
          return await link.send(method, params, limits);
        } catch (error) {
          if (error instanceof LoginNeededError) {
            this.options.onWarning(this.describe(error.message));
            throw new Unavailable(error.message);
          }
          // After any other failure the request may have run.
          if (isRepeat || !link.isForgotten(error)) throw link.failure ?? error;
          this.#lose(link, 'has forgotten its session');
        }
      }
    } finally {
      watch.end();
    }
  }

  async #reconnect(signal: AbortSignal): Promise<Link> {
    signal.throwIfAborted();
    if (!this.#isStarting && this.#backOff.remainingMs <= MAX_WAIT_MS) void this.#connect();
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
      void this.ready.then(resolve);
    });
    if (this.#current) return this.#current;
    if (this.needsLogin) throw new Unavailable(this.problem);
    const seconds = Math.max(1, Math.ceil(this.#backOff.remainingMs / 1000));
    throw new Unavailable(`${this.problem}. Nothing was sent. Try again in ${seconds} s`);
  }

  #connect(): Promise<void> {
    this.#isStarting = true;
    return (this.ready = this.#open().finally(() => (this.#isStarting = false)));
  }

  async #open(): Promise<void> {
    const { timeoutMs = OWN_TIMEOUT_MS, onNotification } = this.options;
    if (this.#backOff.remainingMs > 0) await delay(this.#backOff.remainingMs);
    if (this.#isClosing) return;
    const link: Link = new Link(this.config, {
      name: this.name,
      timeoutMs,
      onNotification,
      subscriptions: this.#subscriptions,
      downstream: this.#downstream,
      brokenOff: this.describe(BROKEN_OFF),
      onGap: () => this.announceChanges(),
      onLost: () => this.#lose(link, link.failure ? failureOf(link.failure) : 'has stopped'),
    });
    this.#links.add(link);
    try {
      await link.open();
      this.needsLogin = false;
    } catch (error) {
      this.needsLogin = error instanceof LoginNeededError;
      const reason = reasonFor(link.failure ?? error);
      this.#fail(this.needsLogin ? reason : `could not start (${reason})`);
      await link.close();
      this.#links.delete(link);
      return;
    }
    const isRestart = this.capabilities !== undefined;
    this.#current = link;
    this.info = link.client.getServerVersion();
    this.instructions = link.client.getInstructions();
    this.capabilities = link.client.getServerCapabilities();
    this.problem = undefined;
    this.#backOff.worked();
    if (isRestart) this.announceChanges();
  }

  #lose(link: Link, problem: string): void {
    if (link !== this.#current) return;
    this.#current = undefined;
    this.#fail(problem);
    void link.retire().then(() => this.#links.delete(link));
  }

  #fail(problem: string): void {
    this.problem = problem;
    // The first request after the person has logged in must connect.
    if (!this.needsLogin) this.#backOff.failed();
    if (!this.#isClosing) this.options.onWarning(this.describe());
  }

  #checkFits(params: unknown): void {
    if (!('command' in this.config)) return;
    const { maxRequestBytes = MAX_MESSAGE_BYTES } = this.config;
    const bytes = bytesOnWire(params);
    if (bytes <= maxRequestBytes) return;
    throw new Error(
      this.describe(`takes ${maxRequestBytes} bytes in one request, and this has ${bytes}. Nothing was sent`),
    );
  }
}

const BROKEN_OFF =
  'has stopped. The call may have run, so check before you repeat it. The next call reconnects';

/** There was no connection to send a request on. The message follows the server's name. */
class Unavailable extends Error {}

/** Whether an error of `forward` leaves it unknown what the server did. */
export function mayHaveRun(error: unknown): boolean {
  if (error instanceof ProtocolError) return error.message.includes(BROKEN_OFF);
  return error instanceof Error && error.cause !== undefined && !(error.cause instanceof Unavailable);
}

function failureOf(error: unknown): string {
  if (error instanceof Unavailable) return error.message;
  if (error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed) return BROKEN_OFF;
  return `failed (${reasonFor(error)})`;
}

export function reasonFor(error: unknown): string {
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) return 'no answer in time';
  const { message, cause } = error instanceof Error ? error : new Error(String(error));
  return (cause instanceof Error ? `${message}: ${cause.message}` : message).slice(0, 300).toWellFormed();
}
