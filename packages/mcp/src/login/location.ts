import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** It depends on no variable but the home, since a client gives its servers few of the user's variables. */
export const loginFolder = (): string => join(homedir(), '.local', 'state', 'af', 'logins');

/** A login belongs to one whole URL. Another path or query on the same host is another server. */
export function serverUrlOf(url: string | URL): string {
  return Object.assign(new URL(url), { hash: '' }).href;
}

export function loginFileOf(url: string | URL): string {
  return join(loginFolder(), `${createHash('sha256').update(serverUrlOf(url)).digest('hex')}.json`);
}
