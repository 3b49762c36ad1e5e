import { once } from 'node:events';
import { parseCommandLine, portNumber } from '../input/command-line.js';
import { PREFIX_OPTIONS } from '../input/scope-flags.js';
import { print } from '../output/terminal.js';
import { loadOptional } from '../process/load-optional.js';
import { stopController } from '../process/service.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';
import { RECORDED_SCOPE_HELP, recordedScopes } from '../stores/recorded-scopes.js';

export const help = `Usage: af inspect [OPTIONS]

Serves a page on loopback with the recorded calls of each session, the tokens saved, and
for any artifact its contents and where it came from. It changes nothing in the store.

  --port N           The port (default: any that is free)
${FOUND_STORE_HELP}
${RECORDED_SCOPE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS, port: { type: 'string', default: '0' } } as const;

export async function run(args: string[]): Promise<void> {
  const values = await withFoundStore(parseCommandLine(args, OPTIONS).values);
  const port = portNumber(values.port);
  const { startInspector } = await loadOptional('@af/inspector', 'af inspect', () => import('@af/inspector'));
  await withStore({ ...values, blocking: true }, async (store) => {
    const scopes = (): ReturnType<typeof recordedScopes> => recordedScopes(store, values);
    const inspector = await startInspector({ store, scopes, port });
    const { signal } = stopController();
    // No browser is started, since other users could read the token in its command line.
    print(`Open ${inspector.url}`);
    print('Whoever has this address on this machine can read the store. Ctrl+C stops.');
    await once(signal, 'abort');
    await inspector.close();
  });
}
