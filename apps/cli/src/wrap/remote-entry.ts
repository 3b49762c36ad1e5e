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
  const { name: client, envKey = 'env', passedVariablesKey, remote } = entry.client;
  const { urlKeys, types = {}, headersKey, envHeadersKey, bearerEnvKey, authKeys = [] } = remote;
  const has = (key: string | undefined): boolean => key !== undefined && entry.field(key) !== undefined;

  const [urlKey, second] = [...URL_KEYS].filter(has);
  if (second) return `it has both "${urlKey}" and "${second}". Keep one`;
  if (!urlKey || !(urlKey in urlKeys)) return `${client} takes no "${urlKey}" in this file`;
  const ownAuth = [...authKeys, envHeadersKey].find(has);
  if (ownAuth) return `the proxy cannot follow its "${ownAuth}"`;
  const local = ['command', 'args', envKey, 'envFile', passedVariablesKey].find(has);
  if (local) return `it has "${local}" beside its "${urlKey}". Remove one`;

  const [url, type, headers] = [entry.field(urlKey)!, entry.field('type'), entry.field(headersKey)];
  const bearerVariable = bearerEnvKey === undefined ? undefined : entry.field(bearerEnvKey);
  if (type && !Object.hasOwn(types, String(type.value))) return `af does not know its "type" for ${client}`;
  const texts = [url, bearerVariable ?? url, ...members(headers).map(([, value]) => value)];
  if ((headers && headers.type !== 'object') || texts.some((node) => node.type !== 'string'))
    return 'its URL or one of its headers is not a string';
  return { urlKey, url, type, headers, bearerVariable };
}
