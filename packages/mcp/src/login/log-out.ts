import { selectClientAuthMethod } from '@modelcontextprotocol/client';
import { changeLogin, type Grant, type Login, type Tokens } from './store.js';
import { timedFetch } from './timed-fetch.js';

/** Deletes a server's login, and asks the issuer to revoke it. `deleted` means that the issuer did not. */
export async function logOut(url: string): Promise<'revoked' | 'deleted' | 'none'> {
  let deleted: Login | undefined;
  await changeLogin(url, (login) => void (deleted = login));
  const { grant, tokens } = deleted!;
  if (!grant || !tokens) return 'none';
  return (await revoke(grant, tokens).catch(() => false)) ? 'revoked' : 'deleted';
}

/** RFC 7009, for which the SDK's client has no function. */
async function revoke(grant: Grant, tokens: Tokens): Promise<boolean> {
  const { revocation_endpoint: endpoint, token_endpoint_auth_methods_supported: methods = [] } =
    (grant.metadata ?? {}) as {
      revocation_endpoint?: string;
      token_endpoint_auth_methods_supported?: string[];
    };
  if (!endpoint) return false;
  const { client_id: id, client_secret: secret = '' } = grant.client;
  const method = selectClientAuthMethod(grant.client, methods);
  const body = new URLSearchParams({ token: tokens.refresh ?? tokens.access });
  const headers = new Headers();
  if (method === 'client_secret_basic') headers.set('authorization', `Basic ${btoa(`${id}:${secret}`)}`);
  else body.set('client_id', id);
  if (method === 'client_secret_post') body.set('client_secret', secret);
  return (await timedFetch(endpoint, { method: 'POST', headers, body, redirect: 'error' })).ok;
}
