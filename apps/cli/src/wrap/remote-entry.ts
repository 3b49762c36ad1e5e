// An entry with a URL, as its client writes it.
import type { Node } from 'jsonc-parser';
import { CLIENTS } from './clients.js';
import type { Entry } from './servers.js';
import { members } from './syntax/nodes.js';

/** Where an entry's settings are written. */
export interface Remote {
  readonly urlKey: string;
  readonly url: Node;
  readonly type?: Node;
  readonly headers?: Node;
  /** The name of the variable that holds a bearer token. */
  readonly bearerVariable?: Node;
}

const URL_KEYS = new Set(CLIENTS.flatMap(({ remote }) => Object.keys(remote.urlKeys)));

export const remoteUrl = (entry: Entry): Node | undefined =>
  [...URL_KEYS].map((key) => entry.field(key)).find(Boolean);

/** The entry's settings, or why the proxy cannot take them over. */
export function readRemote(entry: Entry): Remote | string {
  const { name: client, envKey = 'env', remote } = entry.client;
  const { urlKeys, types = {}, headersKey, envHeadersKey, bearerEnvKey, authKeys = [] } = remote;
  const has = (key: string | undefined): boolean => key !== undefined && entry.field(key) !== undefined;

  const [urlKey, second] = [...URL_KEYS].filter(has);
  if (second) return `it has both "${urlKey}" and "${second}". Keep one`;
  if (!urlKey || !(urlKey in urlKeys)) return `${client} takes no "${urlKey}" in this file`;
  const ownAuth = [...authKeys, envHeadersKey].find(has);
  if (ownAuth) return `the proxy cannot follow its "${ownAuth}"`;
  const local = ['command', 'args', envKey, 'envFile', 'env_vars'].find(has);
  if (local) return `it has "${local}" beside its "${urlKey}". Remove one`;

  const [url, type, headers] = [entry.field(urlKey)!, entry.field('type'), entry.field(headersKey)];
  const bearerVariable = bearerEnvKey === undefined ? undefined : entry.field(bearerEnvKey);
  if (type && !Object.hasOwn(types, String(type.value))) return `af does not know its "type" for ${client}`;
  const texts = [url, bearerVariable ?? url, ...members(headers).map(([, value]) => value)];
  if ((headers && headers.type !== 'object') || texts.some((node) => node.type !== 'string'))
    return 'its URL or one of its headers is not a string';
  return { urlKey, url, type, headers, bearerVariable };
}

/** `${NAME}`, `${env:NAME}`, `{env:NAME}` and `$NAME`, and the forms that only a client can fill in. */
const VARIABLE = /\$\{(?:env:)?([^}]*?)(?::-([^}]*))?\}|\{(?:env:|(?=file:))([^}]*)\}|\$([A-Za-z_]\w*)/g;

/**
 * Fills in variables as the client will, for a trial connection. The file keeps the variables, since each client
 * expands an entry's environment as it expands a URL and headers. It throws if a value is not known here.
 */
export function expanded(node: Node): string {
  return String(node.value).replace(
    VARIABLE,
    (all, braced?: string, fallback?: string, other?: string, bare?: string) => {
      const name = (braced ?? other ?? bare)!;
      if (name.includes(':')) throw new Error(`only its client knows ${all}, so af cannot try the server`);
      const value = process.env[name] || fallback;
      if (value !== undefined) return value;
      // What follows a bare dollar sign may be the rest of a secret.
      const shown = bare === undefined ? all : 'the variable after a $ in it';
      throw new Error(`${shown} is not set here, so af cannot try the server. Set it, and wrap again`);
    },
  );
}
