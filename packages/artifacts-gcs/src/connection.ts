import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GcsCredentialsError, GcsStatusError, isTransient } from './faults.js';
import type { Storage } from '@google-cloud/storage';

const FIRST_RETRY_MS = 250;

export interface ApiRequest extends Omit<RequestInit, 'headers' | 'signal'> {
  readonly query?: Record<string, string>;
  readonly headers?: Record<string, string>;
  readonly duplex?: 'half';
  readonly signal: AbortSignal | undefined;
}

/**
 * Requests to the JSON API, with the client's endpoint, credentials and retry limits. The client's own methods will
 * not do: none can be aborted, a cancelled download destroys the sockets of every other call, and a delete switches
 * retries off for everyone who shares the client.
 */
export class Connection {
  /** A copy, because those methods change the original while they run. */
  readonly #retryOptions: Storage['retryOptions'];

  constructor(private readonly client: Storage) {
    this.#retryOptions = { ...client.retryOptions };
  }

  /** One attempt. Throws unless it is answered with success. */
  async send(path: string, { query, headers, ...init }: ApiRequest): Promise<Response> {
    const url = new URL(this.client.apiEndpoint + path);
    url.search = new URLSearchParams(query).toString();
    const authorization = await abortable(this.#authorize(url), init.signal);
    const response = await fetch(url, { ...init, headers: { ...authorization, ...headers } });
    if (!response.ok) throw new GcsStatusError(response.status, await response.text());
    return response;
  }

  async retrying<Result>(signal: AbortSignal | undefined, attempt: () => Promise<Result>): Promise<Result> {
    const { autoRetry, maxRetries = 0, retryDelayMultiplier = 2, maxRetryDelay = 64 } = this.#retryOptions;
    for (let retries = 0; ; retries += 1) {
      try {
        return await attempt();
      } catch (error) {
        if (!autoRetry || retries >= maxRetries || !isTransient(error)) throw error;
      }
      const delayMs = FIRST_RETRY_MS * retryDelayMultiplier ** retries * (0.5 + Math.random());
      await sleep(Math.min(delayMs, maxRetryDelay * 1000), undefined, { signal });
    }
  }

  /** As the client does, sends no credentials to a custom endpoint unless it was told to. */
  async #authorize(url: URL): Promise<Record<string, string>> {
    const { authClient, customEndpoint, useAuthWithCustomEndpoint } = this.client;
    if (customEndpoint && !useAuthWithCustomEndpoint) return {};
    try {
      return Object.fromEntries(new Headers(await authClient.getRequestHeaders(url.href)));
    } catch (cause) {
      throw new GcsCredentialsError('The client could not get credentials.', { cause });
    }
  }
}

function abortable<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason as Error));
    void work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}
