import { parseCommandLine } from '../input/command-line.js';
import { describeServer, loadLogins, serverNamed } from '../login/servers.js';
import { print, printable } from '../output/terminal.js';
import { configuredUrls } from '../wrap/remote-urls.js';

export const help = `Usage: af logout SERVER

Deletes the login to a remote MCP server, and asks the server to revoke it. SERVER is its
name in your client, or its URL.`;

const OUTCOMES = {
  revoked: (server: string) => `Logged out of ${server}.`,
  deleted: (server: string) =>
    `Deleted the login to ${server}. The server did not revoke it: you can do that in your account there.`,
  none: (server: string) => `There is no login to ${server}.`,
};

export async function run(args: string[]): Promise<void> {
  const server = await serverNamed(parseCommandLine(args, {}, 1).positionals[0], 'hasTokens', configuredUrls);
  const outcome = await (await loadLogins()).logOut(server.url);
  print(printable(OUTCOMES[outcome](describeServer(server))));
}
