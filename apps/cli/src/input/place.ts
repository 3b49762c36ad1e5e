import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { UsageError } from './command-line.js';

export const STORE_OPTION = { store: { type: 'string', default: '.af/artifacts' } } as const;
export const WRAP_STORE = '~/.af/artifacts';
const FORMS = 'a folder, sqlite:FILE, postgres://…, s3://BUCKET[/PREFIX] or gs://BUCKET[/PREFIX]';
export const storeHelp = (byDefault: string): string => `  --store PLACE      ${FORMS}
                     (default: ${byDefault})`;
export const STORE_HELP = storeHelp(STORE_OPTION.store.default);

// One letter before a colon is a Windows drive.
const LOCATION = /^(?<scheme>[a-z][a-z0-9+.-]+):(?<rest>.*)$/is;

/** An MCP client starts the proxy without a shell, which would have done this. */
export function withHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

type Place =
  | { kind: 'folder' | 'sqlite'; path: string }
  | { kind: 'postgres'; connectionString: string }
  | { kind: 's3' | 'gs'; bucket: string; prefix: string | undefined };

export function placeOf(location: string, flag = '--store', forms = FORMS): Place {
  const { scheme, rest = '' } = LOCATION.exec(location)?.groups ?? {};
  // Taken for a path, Postgres's other form of address would become a folder named for its password.
  if (scheme === undefined && /(^|[\s;])password\s*=/i.test(location)) {
    throw new UsageError(`${flag} takes a database as a URL, such as postgres://user@host/database.`);
  }
  if (scheme === undefined) return { kind: 'folder', path: withHome(location) };

  const [, bucket, prefix] = /^\/\/([^/]+)(?:\/(.+)?)?$/s.exec(rest) ?? [];
  const file = rest.replace(/^\/\//, '');
  const kind = scheme.toLowerCase();
  if (kind === 'sqlite' && file) return { kind, path: withHome(file) };
  if (/^postgres(?:ql)?$/.test(kind) && rest.startsWith('//'))
    return { kind: 'postgres', connectionString: location };
  if ((kind === 's3' || kind === 'gs') && bucket) return { kind, bucket, prefix };
  throw new UsageError(`${flag} takes ${forms}. Start a path with ./ if its name has a colon.`);
}

/** The same place, named so that it does not depend on the working folder. */
export function absoluteStore(location: string): string {
  const place = placeOf(location);
  if (place.kind === 'folder') return resolve(place.path);
  return place.kind === 'sqlite' ? `sqlite:${resolve(place.path)}` : location;
}
