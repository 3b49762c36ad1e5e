import { examine, type Finding } from '../doctor/examine.js';
import { parseCommandLine } from '../input/command-line.js';
import { plural } from '../output/format.js';
import { withoutPasswordsOf } from '../output/passwords.js';
import { print, printable, table } from '../output/terminal.js';
import { loadOptional } from '../process/load-optional.js';
import { clientOf } from '../wrap/client-files.js';
import { openConfig, pathsFor } from '../wrap/open-config.js';
import { proxyEntriesOf } from '../wrap/proxy-entry.js';
import type { FilterOf } from '../wrap/script-flags.js';
import { isUsersOwn } from '../wrap/wrapped-places.js';

export const help = `Usage: af doctor [FILE]

Starts each entry that af wrap wrapped, as its client would, makes a ticket and reads it,
and names whatever is wrong with its fix. It calls none of a server's tools.
With no FILE, it finds the clients' files as af wrap does. It fails if it finds a problem.`;

export async function run(args: string[]): Promise<void> {
  const [named] = parseCommandLine(args, {}, 1).positionals;
  const { toolFilterOf } = await loadOptional('@af/mcp', 'af doctor', () => import('@af/mcp'));
  const all: Finding[] = [];
  for (const path of pathsFor(named)) {
    const findings = await findingsIn(path, named !== undefined, toolFilterOf).catch((error: Error) => [
      { label: 'the file', kind: 'problem' as const, text: error.message },
    ]);
    if (findings.length === 0) continue;
    all.push(...findings);
    print(printable([clientOf(path)?.name ?? [], path].flat().join(': ')));
    print(`${table(findings.map(({ label, kind, text }) => [`  ${label}`, kind, text]))}\n`);
  }
  if (all.length === 0) throw new Error('nothing is wrapped. Run af wrap first.');
  const problems = all.filter(({ kind }) => kind === 'problem').length;
  print(problems === 0 ? 'Found no problem.' : `Found ${plural(problems, 'problem')}.`);
  if (problems > 0) process.exitCode = 1;
}

/** A file with nothing wrapped has none. */
async function findingsIn(path: string, isNamed: boolean, filterOf: FilterOf): Promise<Finding[]> {
  const opened = await openConfig(path, isNamed);
  const wrapped = opened ? proxyEntriesOf(opened.config) : [];
  if (!opened || wrapped.length === 0) return [];
  if (!isNamed && !isUsersOwn(path, wrapped)) {
    const text = `not started: its commands may be someone else's. If you trust them, run af doctor ${path}`;
    return [{ label: 'the file', kind: 'note', text }];
  }
  const findings = await examine(opened, filterOf);
  // An earlier release may have written a password into the store's URL.
  const stores = wrapped.map(({ launch }) => String(launch.store.value));
  return findings.map((finding) => ({ ...finding, text: withoutPasswordsOf(stores, finding.text) }));
}
