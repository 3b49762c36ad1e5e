import { UsageError } from '../input/command-line.js';
import { loadOptional } from '../process/load-optional.js';
import type * as Logins from '@af/mcp/login';

export interface RemoteServer {
  readonly url: string;
  readonly name?: string;
}

export const loadLogins = (): Promise<typeof Logins> =>
  loadOptional('@af/mcp', 'A login', () => import('@af/mcp/login'));

/** The path and the query may hold a secret, so only the host is shown. */
export function describeServer({ name, url }: RemoteServer): string {
  return name === undefined ? new URL(url).host : `"${name}" (${new URL(url).host})`;
}

/**
 * The server that the user means by a URL, or by the name of its entry.
 *
 * @param likely Of several servers with that name, those with this property are meant.
 * @param configuredUrls Finds the name in the clients' files, which come second.
 */
export async function serverNamed(
  given: string | undefined,
  likely: 'isExpected' | 'hasTokens',
  configuredUrls: (name: string) => Promise<string[]>,
): Promise<RemoteServer> {
  if (given === undefined) throw new UsageError("give a server's name in your MCP client, or its URL.");
  if (/^https?:/i.test(given) && URL.canParse(given)) return { url: given };
  const saved = (await (await loadLogins()).savedLogins()).filter(({ names }) => names.includes(given));
  const candidates = [
    saved.filter((login) => login[likely]).map(({ url }) => url),
    await configuredUrls(given),
    saved.map(({ url }) => url),
  ];
  const [url, ...others] = new Set(candidates.find((urls) => urls.length > 0));
  if (url === undefined) throw new Error(`no remote server is known as "${given}". Give its URL.`);
  if (others.length === 0) return { url, name: given };
  const hosts = [url, ...others].map((each) => new URL(each).host).join(', ');
  throw new Error(
    `several servers are called "${given}", on ${hosts}. Give the URL of the one that you mean.`,
  );
}
