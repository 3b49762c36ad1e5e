import { discoverOAuthProtectedResourceMetadata } from '@modelcontextprotocol/client';
import { LoginNeededError } from '../login/login-needed.js';
import { Link } from './link.js';
import { reasonFor } from './upstream.js';
import type { McpServerConfig } from './config.js';

const TIMEOUT_MS = 15_000;

/** `offers login` is a server that answers a stranger, and may show more to a user who has logged in. */
export type McpServerCheck =
  | { readonly outcome: 'works' | 'needs login' | 'offers login' }
  | { readonly outcome: 'fails'; readonly reason: string };

/**
 * Connects to a server as the proxy does, lists its tools, and disconnects.
 *
 * @example
 * ```ts
 * import { checkMcpServer } from '@af/mcp';
 *
 * const { outcome } = await checkMcpServer({ url: 'https://mcp.example.com/mcp' });
 * console.log(outcome);
 * ```
 */
export async function checkMcpServer(config: McpServerConfig): Promise<McpServerCheck> {
  const ignore = (): void => {};
  const link = new Link(config, {
    timeoutMs: TIMEOUT_MS,
    subscriptions: { uris: new Set() },
    brokenOff: 'its answer broke off',
    onNotification: ignore,
    onGap: ignore,
    onLost: ignore,
  });
  try {
    await link.open();
    if (link.client.getServerCapabilities()?.tools)
      await link.send('tools/list', undefined, { timeout: TIMEOUT_MS, isChecked: false });
    return { outcome: 'url' in config && (await offersLogin(config.url)) ? 'offers login' : 'works' };
  } catch (error) {
    return error instanceof LoginNeededError
      ? { outcome: 'needs login' }
      : { outcome: 'fails', reason: reasonFor(error) };
  } finally {
    await link.close();
  }
}

async function offersLogin(url: string): Promise<boolean> {
  const [{ readLogin }, { timedFetch }] = await Promise.all([
    import('../login/store.js'),
    import('../login/timed-fetch.js'),
  ]);
  if ((await readLogin(url)).tokens) return false;
  return discoverOAuthProtectedResourceMetadata(url, {}, timedFetch).then(Boolean, () => false);
}
