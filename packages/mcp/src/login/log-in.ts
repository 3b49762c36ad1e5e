import { setTimeout as delay } from 'node:timers/promises';
import { auth, computeScopeUnion, extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import { isLoopback, listenForCallback, type Callback } from './callback.js';
import {
  changeLogin,
  readLogin,
  tokensFrom,
  withName,
  type Grant,
  type Login,
  type Tokens,
} from './store.js';
import { timedFetch } from './timed-fetch.js';
import type { OAuthClientProvider, OAuthDiscoveryState, OAuthTokens } from '@modelcontextprotocol/client';

const PATIENCE_MINUTES = 10;

export interface LogInOptions {
  /** Shows the person the page on which they agree. */
  readonly openPage: (page: URL) => void | Promise<void>;
  /** Saved with the login, for `savedLogins`. */
  readonly name?: string;
  /** Asked for beside the scopes that the server names, separated by spaces. */
  readonly scope?: string;
  /** For a server that does not let clients register themselves. It is kept for the next login. */
  readonly client?: { readonly id: string; readonly secret?: string };
  /** A loopback address. Default: `http://127.0.0.1:PORT/callback`, on a free port. */
  readonly redirectUrl?: string;
}

/**
 * Does OAuth for a remote server, and saves the tokens where only this user can read them. Every proxy of that URL then
 * uses and refreshes them. A failure leaves an earlier login as it was.
 *
 * @example
 * ```ts
 * import { logIn } from '@af/mcp/login';
 *
 * await logIn('https://mcp.example.com/mcp', { openPage: (page) => console.log(`Open ${page.href}`) });
 * ```
 */
export async function logIn(url: string, options: LogInOptions): Promise<void> {
  const before = await readLogin(url);
  const kept = before.grant?.registeredRedirectUrl ? before.grant : undefined;
  const given = options.client && { client_id: options.client.id, client_secret: options.client.secret };
  const registered = given ?? kept?.client;
  const challenge = await challengeOf(before);
  const callback = await listenForCallback(options.redirectUrl ?? kept?.registeredRedirectUrl);
  try {
    const scope = computeScopeUnion(challenge.scope, options.scope);
    const { grant, tokens } = await authorize(
      { ...challenge, scope },
      callback,
      registered,
      options.openPage,
    );
    const isRegistered = grant.client.client_id === registered?.client_id;
    await changeLogin(url, (login) => ({
      ...withName(login, options.name),
      challenge: undefined,
      grant: { ...grant, ...(isRegistered && { registeredRedirectUrl: callback.url }) },
      tokens,
    }));
  } finally {
    callback.close();
  }
}

interface Challenge {
  readonly serverUrl: string;
  readonly scope?: string;
  readonly resourceMetadataUrl?: URL;
}

/** What the server tells a client without a token, and what it has told a proxy. */
async function challengeOf({ url, challenge }: Login): Promise<Challenge> {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const ask = async (init: RequestInit): Promise<Response> => {
    const response = await timedFetch(url, { headers, ...init });
    await response.body?.cancel();
    return response;
  };
  const posted = await ask({ method: 'POST', body: '{"jsonrpc":"2.0","id":0,"method":"ping"}' });
  // A server that speaks only SSE takes no POST at this address.
  const now = extractWWWAuthenticateParams([404, 405].includes(posted.status) ? await ask({}) : posted);
  const earlier = challenge?.resourceMetadataUrl;
  return {
    serverUrl: url,
    scope: computeScopeUnion(now.scope, challenge?.scope),
    resourceMetadataUrl: now.resourceMetadataUrl ?? (earlier ? new URL(earlier) : undefined),
  };
}

async function authorize(
  challenge: Challenge,
  callback: Callback,
  client: Grant['client'] | undefined,
  openPage: LogInOptions['openPage'],
): Promise<{ grant: Grant; tokens: Tokens }> {
  let discovery: OAuthDiscoveryState | undefined;
  let verifier: string, page: URL, issued: OAuthTokens, resource: string | undefined;
  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: 'af',
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    sdkLogger: { warn: () => {} },
    state: () => callback.state,
    clientInformation: () => client,
    saveClientInformation: (saved) => void (client = saved),
    tokens: () => undefined,
    saveTokens: (saved) => void (issued = saved),
    codeVerifier: () => verifier,
    saveCodeVerifier: (saved) => void (verifier = saved),
    discoveryState: () => discovery,
    saveDiscoveryState: (saved) => void (discovery = saved),
    saveResourceUrl: (saved) => void (resource = saved),
    redirectToAuthorization: (to) => void (page = to),
  };
  const options = { ...challenge, fetchFn: timedFetch };
  await auth(provider, options).catch((cause: unknown) => {
    throw discovery && !client ? (whyNoClient(discovery, cause) ?? cause) : cause;
  });
  // The server chooses this address, and the system would start a program for many another scheme.
  if (page!.protocol !== 'https:' && !(page!.protocol === 'http:' && isLoopback(page!)))
    throw new Error('its login page is not on https');
  await openPage(page!);

  const answer = await Promise.race([
    callback.answer,
    delay(PATIENCE_MINUTES * 60_000, null, { ref: false }),
  ]);
  if (!answer) throw new Error(`the browser did not come back within ${PATIENCE_MINUTES} minutes`);
  const authorizationCode = answer.get('code');
  if (!authorizationCode) throw new Error(`the login was refused (${answer.get('error') ?? 'no code'})`);
  await auth(provider, { ...options, authorizationCode, iss: answer.get('iss') ?? undefined });

  const { authorizationServerUrl: authorizationServer, authorizationServerMetadata: metadata } = discovery!;
  return {
    grant: { authorizationServer, metadata, resource, client: client! },
    tokens: tokensFrom(issued!, page!.searchParams.get('scope') ?? undefined),
  };
}

function whyNoClient(discovery: OAuthDiscoveryState, cause: unknown): Error | undefined {
  if (!discovery.authorizationServerMetadata && !discovery.resourceMetadata)
    return new Error('it offers no OAuth. If it takes a key, put that in the "headers" of its entry');
  if (!(cause instanceof Error) || !/registration/i.test(`${cause.name} ${cause.message}`)) return undefined;
  return new Error(
    'it does not let af register itself. Register an app with it, and give af login --client-id',
  );
}
