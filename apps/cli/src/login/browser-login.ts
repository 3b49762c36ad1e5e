import { print, printable } from '../output/terminal.js';
import { describeServer, loadLogins, type RemoteServer } from './servers.js';
import type { LogInOptions } from '@af/mcp/login';

type Options = Pick<LogInOptions, 'scope' | 'client' | 'redirectUrl'> & { readonly opensBrowser?: boolean };

export async function logInWithBrowser(
  server: RemoteServer,
  { opensBrowser = true, ...options }: Options = {},
): Promise<void> {
  const { logIn } = await loadLogins();
  const shown = printable(describeServer(server));
  async function openPage(page: URL): Promise<void> {
    print(`To log in to ${shown}, open this page in a browser on this machine:\n\n  ${page.href}\n`);
    if (!opensBrowser) return;
    const { default: open } = await import('open');
    // With no browser to start, the person has the address above.
    await open(page.href).then(
      (browser) => browser.on('error', () => {}),
      () => {},
    );
  }
  try {
    await logIn(server.url, { ...options, name: server.name, openPage });
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = cause instanceof Error ? `${message}: ${cause.message}` : message;
    throw new Error(`cannot log in to ${shown}: ${reason.slice(0, 300).replace(/\.$/, '')}.`, {
      cause: error,
    });
  }
  print(`Logged in to ${shown}.`);
}
