import { allLogins, changeLogin, withName } from './store.js';

export { logIn, type LogInOptions } from './log-in.js';
export { loginCommand } from './login-needed.js';
export { logOut } from './log-out.js';

/** A server that the user has logged in to, or that has asked a proxy for a login. */
export interface SavedLogin {
  readonly url: string;
  /** What clients call the server. */
  readonly names: readonly string[];
  readonly hasTokens: boolean;
  /** Whether the server has asked for a login since the last one. */
  readonly isExpected: boolean;
}

export async function savedLogins(): Promise<SavedLogin[]> {
  return (await allLogins()).map(({ url, names, tokens, challenge }) => ({
    url,
    names,
    hasTokens: tokens !== undefined,
    isExpected: challenge !== undefined,
  }));
}

/** Records that the server with this name and URL needs a login, so that `af login NAME` finds it. */
export async function expectLogin(url: string, name: string): Promise<void> {
  await changeLogin(url, (login) => ({ challenge: {}, ...withName(login, name) }));
}
