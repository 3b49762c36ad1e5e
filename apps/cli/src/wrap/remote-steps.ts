// The edits that turn an entry with a URL into one that starts the proxy, and back. Each key is renamed where it stands,
// and each value keeps its text, so the client still expands its variables and nothing is lost for `af unwrap`:
//
//   url: U, headers: { X-Key: K }   →   command, args, env: { AF_HEADER_X_KEY: K, AF_URL: U }
import type { Edit, Node } from 'jsonc-parser';
import { remoteWords, valuesOf, type Flag, type Launch, type ProxyEntry } from './proxy-entry.js';
import type { Remote } from './remote-entry.js';
import type { Entry } from './servers.js';
import type { Step } from './step.js';
import { prepend, remove } from './syntax/lists.js';
import { list, members, quote, replace, source, type Document } from './syntax/nodes.js';

/** `httpUrl` becomes `AF_HTTP_URL`, so the variable records which key the entry had. */
const urlVariable = (key: string): string => `AF_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
const headerVariable = (header: string): string => `AF_HEADER_${header.replace(/\W/g, '_').toUpperCase()}`;

/** The proxy's flags for a remote server, and the value of each variable that they name. */
export function remoteLaunch(remote: Remote): { flags: Flag[]; variables: [name: string, value: Node][] } {
  const { urlKey, url, type, bearerVariable } = remote;
  const headers = members(remote.headers);
  return {
    flags: [
      { name: 'url-env', value: urlVariable(urlKey) },
      ...(type ? [{ name: 'type', value: String(type.value) }] : []),
      ...headers.map(([header]) => ({ name: 'header-env', value: `${header}=${headerVariable(header)}` })),
      ...(bearerVariable ? [{ name: 'bearer-env', value: String(bearerVariable.value) }] : []),
    ],
    variables: [
      [urlVariable(urlKey), url],
      ...headers.map(([header, value]): [string, Node] => [headerVariable(header), value]),
    ],
  };
}

export function wrapRemote(
  document: Document,
  entry: Entry,
  remote: Remote,
  launch: Launch,
  flags: readonly Flag[],
): Step {
  const { text } = document;
  const { envKey = 'env', localType = 'stdio', commandIsList } = entry.client;
  const { url, type, headers, bearerVariable } = remote;
  const [program, ...args] = remoteWords(launch, !headers, [...flags, ...remoteLaunch(remote).flags]).map(
    quote,
  );
  const command = commandIsList ? list([program!, ...args]) : program!;
  const urlField = [urlVariable(remote.urlKey), source(text, url)] as const;
  const lastHeader = headers?.children!.at(-1);

  const edits = [rename(text, url, 'command'), replace(url, command)];
  if (!commandIsList) edits.push(document.addField(url.parent!, ['args', list(args)]));
  if (type) edits.push(retype(text, type, localType));
  if (bearerVariable)
    edits.push(
      rename(text, bearerVariable, entry.client.passedVariablesKey!),
      replace(bearerVariable, list([source(text, bearerVariable)])),
    );
  if (headers) {
    edits.push(
      rename(text, headers, envKey),
      ...members(headers).map(([header, value]) => rename(text, value, headerVariable(header))),
      lastHeader
        ? document.addField(lastHeader, urlField)
        : prepend(text, headers, () => [document.spell(urlField)]),
    );
  } else edits.push(document.addField(url.parent!, [envKey, `{ ${document.spell(urlField)} }`]));
  const shown = [
    `+ ${document.spell(['command', command])}`,
    ...(commandIsList ? [] : [`+ ${document.spell(['args', list(args)])}`]),
    `+ its URL${lastHeader ? ' and headers move' : ' moves'} to "${envKey}"`,
  ];
  return { label: entry.label, outcome: 'wrapped', edits, shown };
}

/** Where a wrapped entry has its URL. */
export function wrappedUrl(entry: Entry, { flags }: ProxyEntry): Node | undefined {
  const [variable] = valuesOf(flags, 'url-env');
  return members(entry.field(entry.client.envKey ?? 'env')).find(([name]) => name === variable)?.[1];
}

export function unwrapRemote(document: Document, entry: Entry, ours: ProxyEntry): Step {
  const { text } = document;
  const { envKey = 'env', passedVariablesKey, remote } = entry.client;
  const url = wrappedUrl(entry, ours);
  if (!url) throw new Error(`the entry "${entry.label}" has lost its URL. Put it back in its "${envKey}".`);
  const urlKey =
    Object.keys(remote.urlKeys).find((key) => valuesOf(ours.flags, 'url-env').includes(urlVariable(key))) ??
    'url';
  const [command, env, type] = [entry.field('command')!, entry.field(envKey)!, entry.field('type')];
  const headerOf = new Map(
    valuesOf(ours.flags, 'header-env').map((pair) => pair.split('=').reverse() as [string, string]),
  );
  const keepsEnv = !ours.addedMore || headerOf.size > 0;
  const added = [entry.field('args'), keepsEnv ? undefined : env].flatMap((node) => node?.parent ?? []);

  const edits = [
    rename(text, command, urlKey),
    replace(command, source(text, url)),
    ...removeFields(document, added),
  ];
  if (type) edits.push(retype(text, type, valuesOf(ours.flags, 'type')[0] ?? 'http'));
  const passed = passedVariablesKey === undefined ? undefined : entry.field(passedVariablesKey);
  const bearer = passed?.children?.find(({ value }) =>
    valuesOf(ours.flags, 'bearer-env').includes(value as string),
  );
  if (bearer) edits.push(rename(text, passed!, remote.bearerEnvKey!), replace(passed!, source(text, bearer)));
  if (keepsEnv) {
    // A variable that the user has added was meant for the proxy, and must not become a header.
    const others = members(env).flatMap(([name, value]) => (headerOf.has(name) ? [] : value.parent!));
    edits.push(
      rename(text, env, remote.headersKey),
      ...members(env).flatMap(([name, value]) =>
        headerOf.has(name) ? rename(text, value, headerOf.get(name)!) : [],
      ),
      ...removeFields(document, others),
    );
  }
  return { label: entry.label, outcome: 'unwrapped', edits, shown: [`- "command"`, `+ "${urlKey}"`] };
}

/** Changes the key of a value, and keeps its quotes. The key of a TOML table is the end of its header. */
function rename(text: string, value: Node, name: string): Edit {
  const key = value.parent!.children![0]!;
  const old = String(key.value);
  return { offset: key.offset + source(text, key).lastIndexOf(old), length: old.length, content: name };
}

function retype(text: string, type: Node, name: string): Edit {
  return replace(type, source(text, type).replace(String(type.value), name));
}

/** Removes properties of one object. A client that rewrites its file may have moved them, or made one a TOML table. */
function removeFields(document: Document, properties: readonly Node[]): Edit[] {
  const object = properties[0]?.parent;
  if (!object) return [];
  const siblings = object.children!;
  const first = siblings.indexOf(properties[0]!);
  const areInPlace = first > 0 && properties.every((property, i) => siblings[first + i] === property);
  if (object.length > 0 && !areInPlace) return remove(document.text, properties);
  return properties.flatMap((property) => {
    const value = property.children![1]!;
    if (value.type === 'object' && value.length === 0) return document.removeObjects([value]);
    return document.removeField(siblings[siblings.indexOf(property) - 1]!, property);
  });
}
