/** The server turned a request away, which therefore has not run, and only the person can change that. */
export class LoginNeededError extends Error {
  /** @param problem It follows the server's name, such as "needs a login". */
  constructor(problem: string, serverName = 'SERVER') {
    super(`${problem}. The user must run this in a terminal: ${loginCommand(serverName)}`);
  }
}

/** The command line that logs in to a server, quoted for a shell. */
export function loginCommand(serverName: string): string {
  const word = /^[\w.@:/-]+$/.test(serverName) ? serverName : `'${serverName.replaceAll("'", `'\\''`)}'`;
  return `af login ${serverName.startsWith('-') ? '-- ' : ''}${word}`;
}
