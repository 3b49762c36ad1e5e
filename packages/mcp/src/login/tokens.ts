import {
  computeScopeUnion,
  extractWWWAuthenticateParams,
  OAuthError,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import { LoginNeededError } from './login-needed.js';
import { changeLogin, readLogin, tokensFrom, withName, type Login } from './store.js';
import { timedFetch } from './timed-fetch.js';

/** The OAuth errors which say that no later refresh can work. */
const FINAL_ERRORS = [
  'invalid_grant',
  'invalid_client',
  'unauthorized_client',
  'invalid_token',
  'access_denied',
];

/** It is read for each request, so a login, a logout or another proxy's refresh holds at once. */
export async function currentToken(url: URL): Promise<string | undefined> {
  const { tokens } = await readLogin(url);
  if (!tokens?.refresh || Date.now() < (tokens.renewAt ?? Infinity)) return tokens?.access;
  // While the authorization server is down, the old token may still be good.
  return tokenAfter(url, tokens.access).catch(() => tokens.access);
}

/** The token that replaces `spent`: one that another process has saved, or else a refreshed one. */
export async function tokenAfter(url: URL, spent: string | undefined): Promise<string | undefined> {
  if (!(await readLogin(url)).tokens) return undefined;
  const login = await changeLogin(url, (now) => (now.tokens?.access === spent ? refreshed(now) : now));
  return login.tokens?.access;
}

async function refreshed(login: Login): Promise<Login> {
  const { grant, tokens } = login;
  if (!grant || !tokens?.refresh) return login;
  try {
    const issued = await refreshAuthorization(grant.authorizationServer, {
      metadata: grant.metadata,
      clientInformation: grant.client,
      refreshToken: tokens.refresh,
      resource: grant.resource,
      fetchFn: timedFetch,
    });
    return { ...login, tokens: tokensFrom(issued, tokens.scope) };
  } catch (cause) {
    if (cause instanceof OAuthError && FINAL_ERRORS.includes(cause.code))
      return { ...login, tokens: undefined };
    throw new Error('its login could not be renewed. Try again, and if this lasts, run af login', { cause });
  }
}

/** Makes the error for a refusal. With a name, it also saves what `af login NAME` needs to know. */
export async function loginNeeded(url: URL, refusal: Response, name?: string): Promise<LoginNeededError> {
  const { scope, resourceMetadataUrl } = extractWWWAuthenticateParams(refusal);
  const isTooNarrow = refusal.status === 403;
  const withChallenge = (login: Login): Login => ({
    ...withName(login, name),
    challenge: {
      scope: computeScopeUnion(login.challenge?.scope, isTooNarrow ? login.tokens?.scope : undefined, scope),
      resourceMetadataUrl: resourceMetadataUrl?.href,
    },
  });
  const { grant } = await (name === undefined ? readLogin(url) : changeLogin(url, withChallenge));
  if (!grant) return new LoginNeededError('needs a login', name);
  return new LoginNeededError(isTooNarrow ? 'needs a login with more access' : 'has an expired login', name);
}
