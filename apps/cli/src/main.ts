import module, { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { UsageError, type Command } from './input/command-line.js';
import { print, printError, table } from './output/terminal.js';

/** A command is loaded only when it runs, so `af ls` does not wait for a tokenizer. */
const COMMANDS = new Map<string, { summary: string; load(): Promise<Command> }>([
  ['demo', { summary: 'Move a data file between tools by ticket', load: () => import('./commands/demo.js') }],
  [
    'wrap',
    { summary: "Put an MCP client's servers behind the proxy", load: () => import('./commands/wrap.js') },
  ],
  ['unwrap', { summary: 'Undo af wrap', load: () => import('./commands/unwrap.js') }],
  ['login', { summary: 'Log in to a remote MCP server', load: () => import('./commands/login.js') }],
  ['logout', { summary: 'Undo af login', load: () => import('./commands/logout.js') }],
  ['doctor', { summary: 'Check what af wrap has set up', load: () => import('./commands/doctor.js') }],
  ['proxy', { summary: 'Put a claim check before MCP servers', load: () => import('./commands/proxy.js') }],
  ['serve', { summary: 'Run an analyst agent with its viewer', load: () => import('./commands/serve.js') }],
  ['put', { summary: 'Store a file, and print its ref', load: () => import('./commands/put.js') }],
  ['ls', { summary: "List a session's artifacts", load: () => import('./commands/ls.js') }],
  ['cat', { summary: "Write an artifact's bytes to stdout", load: () => import('./commands/cat.js') }],
  ['rm', { summary: 'Delete artifacts', load: () => import('./commands/rm.js') }],
  ['log', { summary: 'List the calls that made or used artifacts', load: () => import('./commands/log.js') }],
  [
    'explain',
    { summary: 'Show where an artifact or an answer came from', load: () => import('./commands/explain.js') },
  ],
  [
    'inspect',
    { summary: 'Browse the calls and the savings in a page', load: () => import('./commands/inspect.js') },
  ],
  ['sweep', { summary: 'Remove what has expired', load: () => import('./commands/sweep.js') }],
  [
    'stats',
    {
      summary: 'Show what a store holds, and the tokens that it saved',
      load: () => import('./commands/stats.js'),
    },
  ],
  [
    'erase',
    { summary: 'Remove all of a tenant, a person or a session', load: () => import('./commands/erase.js') },
  ],
]);

const HELP = `Usage: af COMMAND [OPTIONS]

A claim-check store for LLM agents: large tool results travel by ticket.

${table([...COMMANDS].map(([name, { summary }]) => [`  ${name}`, summary]))}

af COMMAND --help describes a command, and af --version prints the version.`;

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function main(name: string | undefined, args: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(`name a command: ${[...COMMANDS.keys()].join(', ')}.`);
  if (isHelp(name) || name === 'help') return args[0] ? main(args[0], ['--help']) : print(HELP);
  if (name === '--version' || name === '-v') {
    return print((createRequire(import.meta.url)('../package.json') as { version: string }).version);
  }
  const command = await COMMANDS.get(name)?.load();
  if (!command) throw new UsageError(`there is no command "${name}".`);
  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return ownArgs.some(isHelp) ? print(command.help) : command.run(args);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe once it has what it wants.
  if (error.code === 'EPIPE') process.exit();
  printError(`cannot write the output: ${error.message}`);
  process.exit(1);
});

// From Node 22 on, later starts reuse compiled code. The default folder is avoided, since other users can write to it.
const { enableCompileCache } = module as { enableCompileCache?: (folder: string) => unknown };
enableCompileCache?.(fileURLToPath(new URL('../node_modules/.cache/af', import.meta.url)));

const [name, ...args] = process.argv.slice(2);
try {
  await main(name, args);
} catch (error) {
  printError(error instanceof Error ? error.message : String(error));
  if (error instanceof UsageError) printError(`see af ${name && COMMANDS.has(name) ? `${name} ` : ''}--help`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
