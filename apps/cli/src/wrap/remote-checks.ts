// A remote server is wrapped only once the proxy's own code has connected to it.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { McpServerCheck } from '@af/mcp';
import { confirm } from '../input/confirm.js';
import { remoteServerFrom, type RemoteConfig } from '../input/remote-flags.js';
import { logInWithBrowser } from '../login/browser-login.js';
import { describeServer, loadLogins } from '../login/servers.js';
import { printable, printError } from '../output/terminal.js';
import { obstructingSetting } from './obstacles.js';
import { readProxyEntry, valuesOf } from './proxy-entry.js';
import { readRemote, remoteUrl, type Remote } from './remote-entry.js';
import { remoteLaunch, unwrapRemote, wrapRemote } from './remote-steps.js';
import { entriesOf, isDisabled, parseConfig, type Config, type Entry } from './servers.js';
import { expanded, UnknownValueError } from './variables.js';
import { applySteps } from './step.js';

/** For each entry with a URL: its settings if it can be wrapped, or else why not. */
export type RemoteChecks = ReadonlyMap<Entry, Remote | string>;

interface CheckOptions {
  /** Whether the user has vouched for the file. Another person's file could send this user's variables to any URL. */
  readonly isTrusted: boolean;
  readonly offersLogin: boolean;
  readonly isDryRun: boolean;
}

const PROBE = fileURLToPath(new URL('remote-probe.js', import.meta.url));
/** A client may not pass these on, so the server has to work without them. */
const NETWORK_SETTINGS = /^(NODE_|SSL_CERT_)/;

export async function checkRemotes(config: Config, options: CheckOptions): Promise<RemoteChecks> {
  const entries = entriesOf(config).filter(remoteUrl);
  const trials = await Promise.all(
    entries.map((entry) => trialOf(config, entry, options).catch(whyNotTried)),
  );
  const checks = new Map<Entry, Remote | string>();
  // One question at a time.
  for (const [i, entry] of entries.entries()) {
    const trial = trials[i]!;
    checks.set(entry, typeof trial === 'string' ? trial : await verdictOn(entry, trial, options));
  }
  return checks;
}

function whyNotTried(error: Error): string {
  return error instanceof UnknownValueError ? `${error.message}, so af cannot try the server` : error.message;
}

interface Trial {
  readonly remote: Remote;
  readonly server: RemoteConfig;
  readonly check: McpServerCheck;
}

async function trialOf(config: Config, entry: Entry, { isTrusted }: CheckOptions): Promise<Trial | string> {
  const remote = obstructingSetting(entry) ?? readRemote(entry);
  if (typeof remote === 'string') return remote;
  if (isDisabled(entry)) return 'it is turned off, so af did not connect to it';
  if (!isTrusted) return "af connects to a project's server only if you name the file";
  if (!canBeUndone(config, entry, remote))
    return 'af unwrap could not restore the way that its headers are written. Write them as one table, each name once';
  const server = serverOf(entry, remote);
  return { remote, server, check: await probe(server) };
}

async function verdictOn(entry: Entry, trial: Trial, options: CheckOptions): Promise<Remote | string> {
  const { remote, server, check } = trial;
  if (check.outcome === 'fails')
    return `the proxy could not connect (${withoutSecrets(check.reason, server)})`;
  const hasOwnKey = Object.keys(server.headers ?? {}).length > 0;
  if (check.outcome === 'works' || (check.outcome === 'offers login' && hasOwnKey)) return remote;

  const named = { name: entry.name, url: server.url };
  // The client's own login is out of the proxy's reach, so without one of its own the proxy might be shown less.
  const problem =
    check.outcome === 'needs login' ? 'needs a login' : 'has a login, which your client may be using';
  if (
    options.offersLogin &&
    (await confirm(printable(`${describeServer(named)} ${problem}. Log in now, in your browser?`)))
  ) {
    try {
      await logInWithBrowser(named);
      return await verdictOn(
        entry,
        { ...trial, check: await probe(server) },
        { ...options, offersLogin: false },
      );
    } catch (error) {
      printError((error as Error).message);
    }
  }
  const { expectLogin, loginCommand } = await loadLogins();
  // The file may be one that `af login` would not find.
  if (!options.isDryRun) await expectLogin(server.url, entry.name);
  return `it ${problem}. Run ${loginCommand(entry.name)}, and wrap again`;
}

/** The server that the proxy will make of the entry, once the client has filled in the variables. */
function serverOf({ client }: Entry, remote: Remote): RemoteConfig {
  const { flags, variables } = remoteLaunch(remote);
  const all = (flag: string): string[] => valuesOf(flags, flag);
  const [bearer] = all('bearer-env');
  if (bearer !== undefined && !process.env[bearer])
    throw new Error(
      "its token's variable is not set here, so af cannot try the server. Set it, and wrap again",
    );
  const values = variables.map(([name, node]) => [name, expanded(node, client)] as const);
  if (!/^https?:/i.test(values[0]![1]) || !URL.canParse(values[0]![1]))
    throw new Error('its URL is not an http or https URL');
  return remoteServerFrom(
    {
      'url-env': all('url-env')[0],
      type: all('type')[0],
      'header-env': all('header-env'),
      'bearer-env': bearer,
    },
    { ...process.env, ...Object.fromEntries(values) },
  )!;
}

async function probe(server: RemoteConfig): Promise<McpServerCheck> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NETWORK_SETTINGS.test(name)),
  );
  const running = promisify(execFile)(process.execPath, [PROBE], { env });
  running.child.stdin!.end(JSON.stringify(server));
  return JSON.parse((await running).stdout) as McpServerCheck;
}

/** An error may quote the request. */
function withoutSecrets(reason: string, { url, headers = {} }: RemoteConfig): string {
  const { pathname, search, searchParams } = new URL(url);
  const words = Object.values(headers).flatMap((value) => value.split(' '));
  const secrets = [search, ...searchParams.values(), ...pathname.split('/'), ...words].filter(
    ({ length }) => length > 7,
  );
  return secrets.reduce((text, secret) => text.replaceAll(secret, '…'), reason).replace(/\s+/g, ' ');
}

/** Tries both edits, since a file can spell a key in ways that a rename does not follow, such as with escapes. */
function canBeUndone({ path, document }: Config, entry: Entry, remote: Remote): boolean {
  const launch = { node: 'node', af: '/bin/af.js', store: 'store', session: 'session' };
  const names = remoteLaunch(remote).variables.map(([name]) => name);
  try {
    const wrapped = parseConfig(
      path,
      applySteps(document.text, [wrapRemote(document, entry, remote, launch, [])]),
    );
    const again = entriesOf(wrapped).find(
      ({ label, node }) => label === entry.label && node.offset === entry.node.offset,
    )!;
    const undone = applySteps(wrapped.document.text, [
      unwrapRemote(wrapped.document, again, readProxyEntry(again)!),
    ]);
    return (
      undone === document.text &&
      !again.field(entry.client.remote.headersKey) &&
      new Set(names).size === names.length
    );
  } catch {
    return false;
  }
}
