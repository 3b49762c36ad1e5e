import { parseCommandLine } from '../input/command-line.js';
import { logInWithBrowser } from '../login/browser-login.js';
import { serverNamed } from '../login/servers.js';
import { configuredUrls } from '../wrap/remote-urls.js';

export const help = `Usage: af login SERVER [OPTIONS]

Logs in to a remote MCP server with OAuth, in your browser. SERVER is its name in your
client, or its URL. The proxy then uses the login and renews it. af logout undoes it.

  --no-browser       Only print the address of the page
  --scope SCOPES     Also ask for these, separated by spaces
  --client-id ID     An app that you registered, for a server that does not let af register
                     itself. Put its secret, if it has one, in AF_CLIENT_SECRET.
  --redirect-url URL That app's redirect URL, such as http://127.0.0.1:8976/callback`;

const OPTIONS = {
  'no-browser': { type: 'boolean' },
  scope: { type: 'string' },
  'client-id': { type: 'string' },
  'redirect-url': { type: 'string' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
  const id = values['client-id'];
  await logInWithBrowser(await serverNamed(positionals[0], 'isExpected', configuredUrls), {
    opensBrowser: !values['no-browser'],
    scope: values.scope,
    client: id === undefined ? undefined : { id, secret: process.env.AF_CLIENT_SECRET || undefined },
    redirectUrl: values['redirect-url'],
  });
}
