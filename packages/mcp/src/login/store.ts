import { chmod, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { isRecord } from '../record.js';
import { loginFileOf, loginFolder, serverUrlOf } from './location.js';
import type { AuthorizationServerMetadata, OAuthTokens } from '@modelcontextprotocol/client';

const VERSION = 1;
const text = v.optional(v.string());

const TOKENS = v.object({ access: v.string(), refresh: text, scope: text, renewAt: v.optional(v.number()) });

/** Who issued the tokens, and to whom. A refresh goes by this alone, whatever the MCP server says later. */
const GRANT = v.object({
  authorizationServer: v.string(),
  metadata: v.optional(v.custom<AuthorizationServerMetadata>(isRecord)),
  resource: text,
  client: v.looseObject({ client_id: v.string(), client_secret: text, issuer: text }),
  /** Set for a client that the user registered. The next login uses that client again. */
  registeredRedirectUrl: text,
});

const LOGIN = v.object({
  url: v.string(),
  /** What the user's clients call the server, so that `af login NAME` finds it from any folder. */
  names: v.array(v.string()),
  /** What the server asked for when it last turned a request away. */
  challenge: v.optional(v.object({ scope: text, resourceMetadataUrl: text })),
  grant: v.optional(GRANT),
  tokens: v.optional(TOKENS),
});

export type Tokens = v.InferOutput<typeof TOKENS>;
export type Grant = v.InferOutput<typeof GRANT>;
export type Login = v.InferOutput<typeof LOGIN>;

export function withName(login: Login, name: string | undefined): Login {
  return name === undefined ? login : { ...login, names: [...new Set([...login.names, name])] };
}

/** A token is renewed when nine tenths of its life have passed. */
export function tokensFrom(issued: OAuthTokens, askedScope: string | undefined): Tokens {
  const { access_token: access, refresh_token: refresh, scope = askedScope, expires_in: seconds } = issued;
  return { access, refresh, scope, renewAt: seconds ? Date.now() + seconds * 900 : undefined };
}

/** A server with no file, or with a damaged one, has a login without tokens. */
export async function readLogin(url: string | URL): Promise<Login> {
  const login = await readLoginFile(loginFileOf(url));
  return login?.url === serverUrlOf(url) ? login : { url: serverUrlOf(url), names: [] };
}

export async function allLogins(): Promise<Login[]> {
  const files = ((await readdir(loginFolder()).catch(ignoreMissing)) ?? []).filter((f) =>
    f.endsWith('.json'),
  );
  const logins = await Promise.all(files.map((file) => readLoginFile(join(loginFolder(), file))));
  return logins.filter((login) => login !== undefined);
}

/**
 * Replaces a login with what `change` makes of it, or deletes it for `undefined`. One process does so at a time: a
 * server that rotates refresh tokens ends the login if it sees one of them twice.
 */
export async function changeLogin<Changed extends Login | undefined>(
  url: string | URL,
  change: (login: Login) => Changed | Promise<Changed>,
): Promise<Changed> {
  await makePrivateFolder();
  const file = loginFileOf(url);
  const { lock } = await import('proper-lockfile');
  const unlock = await lock(file, {
    realpath: false,
    // A holder renews its lock, and a dead one's is stale after ten seconds. This outwaits a slow refresh.
    retries: { retries: 400, minTimeout: 10, maxTimeout: 100 },
    // After the machine has slept, the lock may be lost. The new tokens must be saved all the same.
    onCompromised: () => {},
  });
  try {
    const before = await readLogin(url);
    const login = await change(before);
    if (login === undefined) await rm(file, { force: true });
    else if (login !== before) {
      await writeFile(`${file}.new`, JSON.stringify({ version: VERSION, ...login }), {
        mode: 0o600,
        flush: true,
      });
      await rename(`${file}.new`, file);
    }
    return login;
  } finally {
    await unlock().catch(() => {});
  }
}

async function makePrivateFolder(): Promise<void> {
  await mkdir(loginFolder(), { recursive: true, mode: 0o700 });
  await chmod(loginFolder(), 0o700);
  // Some people keep their whole home in git.
  await writeFile(join(loginFolder(), '.gitignore'), '*\n');
}

async function readLoginFile(file: string): Promise<Login | undefined> {
  const json = await readFile(file, 'utf8').catch(ignoreMissing);
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), json);
  if (!stored.success) return undefined;
  if (stored.output.version > VERSION) throw new Error(`${file} is from a later release. Upgrade af`);
  const login = v.safeParse(LOGIN, stored.output);
  return login.success ? login.output : undefined;
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}
