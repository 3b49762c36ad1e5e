import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { withVariables, workspaceOf } from './config-variables.js';
import { namesIn, toolFilterOf, type ToolFilter } from './tool-filter.js';
import { isRecord } from '../record.js';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

/** One entry of `mcpServers`. */
export type McpServerConfig = ToolFilter &
  (
    | {
        readonly command: string;
        readonly args?: readonly string[];
        readonly env?: Readonly<Record<string, string>>;
        readonly cwd?: string;
        /** The largest message that the server takes. Default: just under the MCP SDK's 10 MiB. */
        readonly maxRequestBytes?: number;
      }
    | {
        readonly url: string;
        readonly headers?: Readonly<Record<string, string>>;
        /** Default: `http`, which is streamable HTTP, and SSE for a server that refuses that. */
        readonly type?: 'http' | 'sse';
      }
  );

/** Reads the servers from a client's configuration file. It skips disabled ones, and a proxy of this very file. */
export async function readMcpConfig(file: string): Promise<Record<string, McpServerConfig>> {
  const text = new TextDecoder().decode(await readFile(file));
  const errors: ParseError[] = [];
  const root: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new Error(`${file} is not JSON: ${printParseErrorCode(errors[0].error)} on line ${line}.`);
  }
  const entries = isRecord(root) ? (root.mcpServers ?? root.servers) : undefined;
  if (!isRecord(entries))
    throw new Error(`${file} has no "mcpServers" object. Put the servers in one, by name.`);

  const servers = Object.entries(entries).flatMap(([name, entry]): [string, McpServerConfig][] => {
    try {
      if (!isRecord(entry)) throw new Error('it must be an object');
      if (entry.disabled === true || entry.enabled === false || isLeftOut(name, root)) return [];
      const server = { ...toServer(entry, file), ...toolFilterOf(entry) };
      return proxies(server, file) ? [] : [[name, server]];
    } catch (cause) {
      throw new Error(`The server "${name}" in ${file}: ${(cause as Error).message}.`, { cause });
    }
  });
  if (servers.length === 0) throw new Error(`${file} has no server to start. Add one to "mcpServers".`);
  return Object.fromEntries(servers);
}

function toServer(entry: Record<string, unknown>, file: string): McpServerConfig {
  const { command, args = [], env, envFile, cwd, headers, type, maxRequestBytes } = entry;

  function textOf(value: unknown, key: string): string {
    if (typeof value === 'number' || typeof value === 'boolean') return String(value);
    if (typeof value !== 'string') throw new Error(`"${key}" takes only strings`);
    return withVariables(value, key, file);
  }

  function textsOf(values: unknown, key: string): Record<string, string> {
    if (values === undefined || values === null) return {};
    if (!isRecord(values)) throw new Error(`"${key}" must be an object of strings`);
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, textOf(value, key)]));
  }

  if (command) {
    if (!Array.isArray(args)) throw new Error('"args" must be a list of strings');
    return {
      command: textOf(command, 'command'),
      args: args.map((arg) => textOf(arg, 'args')),
      env: { ...(envFile ? readEnvFile(textOf(envFile, 'envFile'), file) : {}), ...textsOf(env, 'env') },
      ...(cwd ? { cwd: textOf(cwd, 'cwd') } : {}),
      ...(typeof maxRequestBytes === 'number' && { maxRequestBytes }),
    };
  }
  const given = entry.url ?? entry.serverUrl ?? entry.httpUrl;
  if (!given) throw new Error('it needs a "command" or a "url"');
  const url = textOf(given, 'url');
  if (!/^https?:/i.test(url) || !URL.canParse(url)) throw new Error('"url" must be an http or https URL');
  return { url, headers: textsOf(headers, 'headers'), type: type === 'sse' ? 'sse' : 'http' };
}

function readEnvFile(path: string, configFile: string): Record<string, string> {
  const absolute = resolve(workspaceOf(configFile) ?? dirname(configFile), path);
  try {
    return parseEnv(new TextDecoder().decode(readFileSync(absolute))) as Record<string, string>;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`"envFile" names ${absolute}, which cannot be read (${code}). Correct the path`, {
      cause,
    });
  }
}

/** Gemini CLI's file lists the servers that may start, and those that may not, apart from their entries. */
function isLeftOut(name: string, root: unknown): boolean {
  const { allowed = [name], excluded = [] } = isRecord(root) && isRecord(root.mcp) ? root.mcp : {};
  return !namesIn('mcp.allowed', allowed).includes(name) || namesIn('mcp.excluded', excluded).includes(name);
}

/** Such an entry would start proxies without end. */
function proxies(server: McpServerConfig, file: string): boolean {
  const args = 'command' in server ? (server.args ?? []) : [];
  return (
    args.includes('proxy') && args.some((arg) => resolve(arg.replace(/^--config=/, '')) === resolve(file))
  );
}
