import { UsageError } from './command-line.js';
import type { McpServerConfig } from '@af/mcp';

/** Each flag names a variable, since any user of the machine can read a command line. */
export const REMOTE_OPTIONS = {
  'url-env': { type: 'string' },
  'header-env': { type: 'string', multiple: true },
  'bearer-env': { type: 'string' },
  type: { type: 'string' },
} as const;

export const REMOTE_HELP = `  --url-env VARIABLE A remote server, whose URL is in this variable
  --header-env HEADER=VARIABLE
                     With that: send this header if the variable is set; repeat it for several
  --bearer-env VARIABLE
                     With that: send this token, in place of one from af login
  --type TYPE        With that: sse for a server that speaks only SSE (default: both are tried)`;

export interface RemoteFlags {
  readonly 'url-env'?: string;
  readonly 'header-env'?: readonly string[];
  readonly 'bearer-env'?: string;
  readonly type?: string;
}

export type RemoteConfig = Extract<McpServerConfig, { url: string }>;

/** No error quotes a value, which may be a secret. */
export function remoteServerFrom(flags: RemoteFlags, env: NodeJS.ProcessEnv): RemoteConfig | undefined {
  const { 'url-env': urlVariable, 'header-env': pairs = [], 'bearer-env': tokenVariable, type } = flags;
  if (urlVariable === undefined) {
    if (pairs.length === 0 && tokenVariable === undefined && type === undefined) return undefined;
    throw new UsageError('--header-env, --bearer-env and --type go only with --url-env.');
  }
  const url = env[urlVariable] ?? '';
  if (!/^https?:/i.test(url) || !URL.canParse(url))
    throw new UsageError('--url-env takes the name of a variable that holds an http or https URL.');
  // `fetch` refuses such a URL, with an error that quotes it.
  if (new URL(url).username || new URL(url).password)
    throw new UsageError('the URL has a user name or password. Put them in an Authorization header');
  const headers = new Headers();
  function send(header: string, value: string): void {
    try {
      headers.set(header, value);
    } catch {
      throw new UsageError(`the header "${header}" has a character that HTTP does not allow.`);
    }
  }
  for (const pair of pairs) {
    const [, header, variable] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (!header || !variable) throw new UsageError('--header-env takes HEADER=VARIABLE.');
    if (env[variable]) send(header, env[variable]);
  }
  if (tokenVariable !== undefined) {
    if (!env[tokenVariable]) throw new UsageError('the variable that --bearer-env names is not set.');
    send('authorization', `Bearer ${env[tokenVariable]}`);
  }
  return { url, headers: Object.fromEntries(headers), type: type === 'sse' ? 'sse' : 'http' };
}
