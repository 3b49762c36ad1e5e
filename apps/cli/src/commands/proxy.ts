import { basename } from 'node:path';
import { PassThrough } from 'node:stream';
import { createClaimCheck, type ClaimCheck, type ScriptOptions } from '@af/agent/claim-check';
import { copyArtifactFile } from '@af/artifacts-file';
import { documentReaders } from '@af/readers';
import { quickjsRunner } from '@af/runner-quickjs';
import { parseCommandLine, UsageError } from '../input/command-line.js';
import { placeOf, STORE_HELP, STORE_OPTION, withHome } from '../input/place.js';
import { REMOTE_HELP, REMOTE_OPTIONS, remoteServerFrom } from '../input/remote-flags.js';
import { PROXY_OPTIONS, PROXY_OPTIONS_HELP, proxyNumbers } from '../input/proxy-options.js';
import { SCOPE_HELP, SCOPE_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { installedSql } from '../process/installed-sql.js';
import { loadOptional } from '../process/load-optional.js';
import { printError } from '../output/terminal.js';
import { stopController, sweepUntil } from '../process/service.js';
import { withStore } from '../stores/artifacts.js';
import { checkWritable, sweepingWhenFull } from '../stores/full-store.js';
import type { ArtifactStore } from '@af/artifacts-core';
import type { McpServerConfig } from '@af/mcp';

export const help = `Usage: af proxy [OPTIONS] -- COMMAND [ARG...]
       af proxy [OPTIONS] --config FILE
       af proxy [OPTIONS] --url-env VARIABLE

An MCP server on stdio that stands before yours. A large result becomes a ticket that the
model can query or read, and an argument that is exactly a ref is replaced by its data.
With run_script, one program calls the tools, and you are asked before it may write.
To put every server of a client behind it, see af wrap.

  --config FILE      The servers, as the usual mcpServers JSON
${REMOTE_HELP}
  --name NAME        What messages call the one server (default: its command or host)
${PROXY_OPTIONS_HELP}
  --script-name NAME The name of run_script, where a client has several proxies
  --script-include TOOL, --script-exclude TOOL
                     A script reaches only these tools, or never these; repeat for several
  --no-built-ins     Leave query_artifact and read_artifact to another proxy. Scripts then
                     need --script-name.
  --built-ins-only   Offer only those two, with no server
  --for-server NAME  With that: a server, by your client's name for it, that stands behind a
                     proxy and so takes refs; repeat it for several
${STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = {
  ...STORE_OPTION,
  ...SCOPE_OPTIONS,
  ...REMOTE_OPTIONS,
  ...PROXY_OPTIONS,
  config: { type: 'string' },
  name: { type: 'string' },
  'for-server': { type: 'string', multiple: true },
  'script-name': { type: 'string' },
  'script-include': { type: 'string', multiple: true },
  'script-exclude': { type: 'string', multiple: true },
  'no-built-ins': { type: 'boolean' },
  'built-ins-only': { type: 'boolean' },
} as const;

/** How long the last output may take to leave, before the process ends without it. */
const FLUSH_MS = 500;

type CommandLine = ReturnType<typeof parseCommandLine<typeof OPTIONS>>;

export async function run(args: string[]): Promise<void> {
  const commandLine = parseCommandLine(args, OPTIONS, Infinity);
  const { values } = commandLine;
  checkServersAreNamedOnce(commandLine);
  const scope = scopeFrom(values);
  const place = placeOf(values.store);
  const { timeoutMs } = proxyNumbers(values);
  const claimCheckOn = await claimCheckMaker(values);
  const { mcpProxy, readMcpConfig } = await loadOptional(
    '@af/mcp',
    'af proxy',
    () => import('@af/mcp/internal/proxy'),
  );
  const servers =
    values.config === undefined ? serverOf(commandLine) : await readMcpConfig(withHome(values.config));

  const stop = stopController();
  // Read from the start, so that a client which leaves while the store opens is noticed.
  const input = process.stdin.on('end', () => stop.abort()).pipe(new PassThrough());
  // Left to itself, a closed stdout would end the process before it has stopped the servers.
  process.stdout.removeAllListeners('error').on('error', () => stop.abort());
  try {
    await withStore({ ...values, writes: true }, async (opened) => {
      const store = sweepingWhenFull(opened, values.store);
      await checkWritable(store, scope, values.store);
      const proxy = await mcpProxy({
        servers,
        claimCheck: claimCheckOn(store),
        scope,
        singleClient: true,
        builtIns: !values['no-built-ins'],
        inline: values.inline,
        noRefs: values['no-refs'],
        scriptTools: values['script-tool'],
        scriptFilter: { includeTools: values['script-include'], disabledTools: values['script-exclude'] },
        forServers: values['for-server'],
        copyToFile: place.kind === 'folder' ? (...copy) => copyArtifactFile(place.path, ...copy) : undefined,
        signal: stop.signal,
        onWarning: printError,
        onFailure(error) {
          printError(error.message);
          process.exitCode = 1;
          stop.abort();
        },
        timeoutMs,
      });
      proxy.serveStdio(input, process.stdout);
      await sweepUntil(opened, stop.signal);
      await proxy.close();
    });
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
  } finally {
    process.stdin.destroy();
    // Output that nobody reads would keep the process alive.
    setTimeout(() => process.exit(), FLUSH_MS).unref();
  }
}

function checkServersAreNamedOnce({ values, positionals }: CommandLine): void {
  const ways = [positionals.length > 0, values.config, values['url-env'], values['built-ins-only']];
  if (ways.filter(Boolean).length !== 1) {
    throw new UsageError(
      'give either --config FILE, or -- and the command of a server, or --url-env, or --built-ins-only.',
    );
  }
  if (values.name !== undefined && positionals.length === 0 && !values['url-env']) {
    throw new UsageError('--name goes only with -- and the command of a server, or with --url-env.');
  }
  if (values['for-server'] && !values['built-ins-only']) {
    throw new UsageError('--for-server goes only with --built-ins-only.');
  }
  if (values['built-ins-only'] && values['no-built-ins']) {
    throw new UsageError('--built-ins-only with --no-built-ins would offer nothing. Leave one out.');
  }
}

function serverOf({ values, positionals: [command, ...args] }: CommandLine): Record<string, McpServerConfig> {
  const { name } = values;
  const remote = remoteServerFrom(values, process.env);
  if (remote) return { [name || new URL(remote.url).host]: remote };
  if (command === undefined) return {};
  // The client gave this process the `env` that is meant for the server, so all of it is passed on.
  return { [name || basename(command)]: { command, args, env: process.env as Record<string, string> } };
}

/** Reads the flags now, so that a wrong one fails before a store is opened. */
async function claimCheckMaker(values: CommandLine['values']): Promise<(store: ArtifactStore) => ClaimCheck> {
  const { maxInlineChars, ttlMs } = proxyNumbers(values);
  const options = {
    maxInlineChars,
    // The store has no ttl of its own, which would make every put list the scope. The proxy sweeps instead.
    ttlMs,
    images: true,
    records: !values['no-records'],
    readers: documentReaders(),
    query: values['no-query'] ? undefined : quickjsRunner(),
    sql: values['no-query'] ? undefined : await installedSql(),
    scripts: scriptsFrom(values),
    // The proxy applies --inline to the servers' tools. This applies it to the built-in tools and to scripts.
    tools: Object.fromEntries((values.inline ?? []).map((name) => [name, { maxInlineChars: Infinity }])),
  };
  return (store) => createClaimCheck({ store, ...options });
}

function scriptsFrom(values: CommandLine['values']): ScriptOptions | undefined {
  const name = values['script-name'];
  if (name !== undefined && (!/^[A-Za-z_][\w-]{0,62}$/.test(name) || /^(query|read)_artifact$/.test(name))) {
    throw new UsageError(
      '--script-name takes a new tool name of up to 63 letters, digits, _ and -, such as files_script.',
    );
  }
  if (values['no-scripts'] || values['no-query'] || values['built-ins-only']) return undefined;
  if (!values['no-built-ins'] || name !== undefined) return { tools: 'all', name };
  // Such a proxy is one of several, which cannot all have a run_script.
  if (values['script-tool'])
    throw new UsageError(
      'with --no-built-ins, --script-tool needs --script-name. Add it, or run af wrap again.',
    );
  return undefined;
}
