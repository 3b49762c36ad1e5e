import { existsSync } from 'node:fs';
import { loginFileOf } from './location.js';
import type { FetchLike } from '@modelcontextprotocol/client';

/** A refreshed token can be replaced by another process before it arrives, so one retry is not always enough. */
const MAX_RETRIES = 2;

/**
 * A `fetch` that sends the user's token for `server`, and renews it. It throws a `LoginNeededError` where that does not
 * help. The code for tokens is loaded only once the server has a login, or asks for one.
 *
 * @param name What `af login` is to call the server.
 */
export function withLogin(server: URL, name?: string): FetchLike {
  const file = loginFileOf(server);
  return async (url, init) => {
    // A header in the server's own entry wins over a login.
    if (new URL(url).origin !== server.origin || new Headers(init?.headers).has('authorization'))
      return fetch(url, init);

    let token = existsSync(file) ? await (await import('./tokens.js')).currentToken(server) : undefined;
    for (let retries = 0; ; retries++) {
      const headers = new Headers(init?.headers);
      if (token) headers.set('authorization', `Bearer ${token}`);
      const response = await fetch(url, { ...init, headers });
      if (response.status !== 401 && !lacksScope(response)) return response;

      await response.body?.cancel();
      const { loginNeeded, tokenAfter } = await import('./tokens.js');
      const next = response.status === 401 && retries < MAX_RETRIES && (await tokenAfter(server, token));
      if (!next || next === token) throw await loginNeeded(server, response, name);
      token = next;
    }
  };
}

function lacksScope({ status, headers }: Response): boolean {
  return status === 403 && /\berror="?insufficient_scope/.test(headers.get('www-authenticate') ?? '');
}
