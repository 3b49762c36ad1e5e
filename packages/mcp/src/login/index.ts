import { allLogins } from './store.js';

export { logIn, type LogInOptions } from './log-in.js';
export { logOut } from './log-out.js';

/** A server that the user has logged in to, or that has asked a proxy for a login. */
export interface SavedLogin {
  readonly url: string;
  /** What clients call the server. */
  readonly names: readonly string[];
}

export async function savedLogins(): Promise<SavedLogin[]> {
  return (await allLogins()).map(({ url, names }) => ({ url, names }));
}
