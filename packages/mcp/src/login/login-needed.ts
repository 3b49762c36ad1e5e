/** The server turned a request away, which therefore has not run, and only the person can change that. */
export class LoginNeededError extends Error {
  /** @param problem It follows the server's name, such as "needs a login". */
  constructor(problem: string, serverName = 'SERVER') {
    super(`${problem}. The user must run this in a terminal: af login ${shellWord(serverName)}`);
  }
}

function shellWord(text: string): string {
  const word = /^[\w.@:/-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
  return text.startsWith('-') ? `-- ${word}` : word;
}
