import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { AgentEvent } from '@af/agent';
import type { ArtifactReply, ErrorReply, TranscriptReply, TurnReply, WireErrorCode } from '@af/agent/wire';
import type { ArtifactCallOptions, ArtifactMeta, ArtifactRecord, ArtifactRef } from '@af/artifacts-core';

export interface AgentClientOptions {
  /** Where the handler is mounted, such as `/api`. */
  readonly url: string;
  /** Default: a new session. Keep the client's `sessionId` to come back to it. */
  readonly sessionId?: string;
  /** Wrap `fetch` to add your own credentials. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface TurnOptions extends ArtifactCallOptions {
  /** Asks for live events. */
  readonly onEvent?: (event: AgentEvent) => void;
}

/** One session of a served agent. A missing, expired or foreign artifact is `null`; any other failure throws. */
export interface AgentClient {
  readonly sessionId: string;
  send(input: string, options?: TurnOptions & { readonly files?: readonly File[] }): Promise<TurnReply>;
  /** Answers the session's pause. */
  decide(decision: unknown, options?: TurnOptions & { readonly pauseId?: string }): Promise<TurnReply>;
  /** Takes up the session's last turn, which failed or was stopped, with its files and finished calls. */
  retry(options?: TurnOptions): Promise<TurnReply>;
  transcript(options?: ArtifactCallOptions): Promise<TranscriptReply>;
  head(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactMeta | null>;
  get(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactRecord | null>;
  /** The raw bytes, under the name that the server gives them. */
  download(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<File | null>;
}

export class AgentClientError extends Error {
  override readonly name = 'AgentClientError';

  constructor(
    /** `ERR_BAD_REPLY` stands for an answer that was cut short, or that came from something else on the way. */
    readonly code: WireErrorCode | 'ERR_BAD_REPLY',
    message: string,
  ) {
    super(message);
  }
}

/**
 * A client for one conversation with a server made by `createAgentHandler`. One made by `createArtifactHandler`
 * answers only `head`, `get` and `download`.
 *
 * @example
 * ```ts
 * import { createAgentClient } from '@af/react';
 *
 * const client = createAgentClient({ url: '/api' });
 * const { presented } = await client.send('Chart the sales.');
 * for (const { ref } of presented) console.log(await client.head(ref));
 * ```
 */
export function createAgentClient(options: AgentClientOptions): AgentClient {
  const { url, sessionId = newSessionId(), fetch: send = (...args) => fetch(...args) } = options;

  async function request(
    path: string,
    init: RequestInit & { headers?: Record<string, string> },
  ): Promise<Response> {
    const headers = { ...init.headers, 'x-session-id': sessionId };
    const response = await send(url.replace(/\/$/, '') + path, { ...init, headers });
    if (response.ok) return response;
    const { code, error } = (await response.json().catch(() => ({}))) as Partial<ErrorReply>;
    throw new AgentClientError(code ?? 'ERR_BAD_REPLY', error ?? `The server answered ${response.status}.`);
  }

  async function invoke<Reply>(body: object, { signal, onEvent }: TurnOptions = {}): Promise<Reply> {
    const isForm = body instanceof FormData;
    const response = await request('/invoke', {
      method: 'POST',
      body: isForm ? body : JSON.stringify(body),
      headers: {
        ...(!isForm && { 'content-type': 'application/json' }),
        ...(onEvent && { accept: 'text/event-stream' }),
      },
      signal,
    });
    return (await (onEvent ? follow(response, onEvent) : response.json())) as Reply;
  }

  const redeem = (op: string, ref: ArtifactRef, call?: ArtifactCallOptions): Promise<ArtifactReply | null> =>
    orNull(invoke({ op, ref }, call));

  return {
    sessionId,
    send: (input, { files = [], ...turn } = {}) =>
      invoke(files.length > 0 ? formOf(input, files) : { input }, turn),
    decide: (decision, { pauseId, ...turn } = {}) => invoke({ decision: decision ?? null, pauseId }, turn),
    retry: (turn) => invoke({ retry: true }, turn),
    transcript: (call) => invoke({ op: 'session-transcript' }, call),
    head: async (ref, call) => (await redeem('artifact-head', ref, call))?.artifact.meta ?? null,
    async get(ref, call) {
      const reply = await redeem('artifact-get', ref, call);
      if (!reply) return null;
      const { meta, data, encoding } = reply.artifact;
      return {
        meta,
        data: encoding ? Uint8Array.from(atob(data as string), (byte) => byte.charCodeAt(0)) : data,
      };
    },
    async download(ref, { signal } = {}) {
      const response = await orNull(request(`/artifacts/${encodeURIComponent(ref)}`, { signal }));
      if (!response) return null;
      const name = /UTF-8''(.*)/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? ref;
      const blob = await response.blob();
      return new File([blob], decodeURIComponent(name), { type: blob.type });
    },
  };
}

/** `crypto.randomUUID` is missing on a page without TLS. */
function newSessionId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

function formOf(input: string, files: readonly File[]): FormData {
  const form = new FormData();
  form.set('input', input);
  for (const file of files) form.append('files', file);
  return form;
}

async function follow(response: Response, onEvent: (event: AgentEvent) => void): Promise<unknown> {
  const events = response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await events.read(); !next.done; next = await events.read()) {
    const body: unknown = JSON.parse(next.value.data);
    if (next.value.event === 'reply') return body;
    if (next.value.event === 'error')
      throw new AgentClientError((body as ErrorReply).code, (body as ErrorReply).error);
    onEvent(body as AgentEvent);
  }
  throw new AgentClientError('ERR_BAD_REPLY', 'The connection ended before the reply. Try again.');
}

async function orNull<Found>(request: Promise<Found>): Promise<Found | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof AgentClientError && error.code === 'ERR_ARTIFACT_NOT_FOUND') return null;
    throw error;
  }
}
