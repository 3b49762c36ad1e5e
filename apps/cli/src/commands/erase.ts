import { scopeKeyPrefix } from '@af/artifacts-core/driver';
import { parseCommandLine, refuseRepeats, UsageError } from '../input/command-line.js';
import { PREFIX_OPTIONS } from '../input/scope-flags.js';
import { plural } from '../output/format.js';
import { print, printError } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';
import { formatTotals, holdingsOf, scopeTable } from '../stores/holdings.js';
import { openSessions, SESSIONS_FORMS, type Sessions } from '../stores/sessions.js';
import type { ArtifactScopePrefix, ErasableArtifactStore } from '@af/artifacts-core';

export const help = `Usage: af erase [--tenant NAME] [--principal NAME] [--session NAME] [OPTIONS]

Removes every artifact of a tenant, a person or a session, and their unfinished puts.
Give at least one of the three. Only those after the last one given match anything:
--tenant with --principal is all of one person's sessions, and --principal alone
is only those that have no tenant.

  --tenant NAME      The tenant
  --principal NAME   The person
  --session NAME     The session
  --yes              Remove it. Without this, it shows what it would remove, and fails
  --scope JSON       In place of the three, a scope as af stats --json gives it
  --sessions PLACE   Also erase the conversations in ${SESSIONS_FORMS}
${FOUND_STORE_HELP}`;

const OPTIONS = {
  ...FOUND_STORE_OPTION,
  ...PREFIX_OPTIONS,
  scope: { type: 'string' },
  sessions: { type: 'string' },
  yes: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseCommandLine<typeof OPTIONS>>['values'];

export async function run(args: string[]): Promise<void> {
  const { values: given } = parseCommandLine(args, OPTIONS);
  refuseRepeats(args, OPTIONS);
  const prefix = prefixFrom(given);
  await scopeKeyPrefix(prefix).catch((cause: Error) => {
    throw new UsageError(cause.message, { cause });
  });
  const values = await withFoundStore(given);
  await withStore(values, async (store) => {
    const sessions = values.sessions === undefined ? undefined : await openSessions(values.sessions);
    try {
      if (!values.yes) return await rehearse(store, sessions, prefix, values);
      if (sessions) print(`Erased ${plural((await sessions.erase(prefix)).count, 'conversation')}.`);
      const erased = await store.erase(prefix);
      print(`Erased ${formatTotals(erased)}.`);
      if (erased.count === 0) noteNoMatch(values);
    } finally {
      await sessions?.close();
    }
  });
}

function prefixFrom({ tenant, principal, session, scope }: Flags): ArtifactScopePrefix {
  const given = Object.entries({ tenant, principal, conversationId: session }).filter(
    ([, name]) => name !== undefined,
  );
  if (scope === undefined) {
    if (given.length > 0) return Object.fromEntries(given);
    throw new UsageError(
      'say whose data to erase, with --tenant, --principal or --session. af stats lists them.',
    );
  }
  if (given.length > 0) throw new UsageError('give --scope or the other scope flags, not both.');
  try {
    return JSON.parse(scope) as ArtifactScopePrefix;
  } catch (cause) {
    throw new UsageError(
      `--scope takes JSON, such as '{"tenant":"acme"}'. af stats --json gives each scope.`,
      { cause },
    );
  }
}

async function rehearse(
  store: ErasableArtifactStore,
  sessions: Sessions | undefined,
  prefix: ArtifactScopePrefix,
  flags: Flags,
): Promise<never> {
  const holdings = await holdingsOf(store, prefix);
  if (holdings.count > 0) print(`${scopeTable(holdings)}\n`);
  else noteNoMatch(flags);
  const conversations = sessions ? ` and ${plural(await sessions.count(prefix), 'conversation')}` : '';
  print(`Would erase ${formatTotals(holdings)}${conversations}.`);
  throw new UsageError('nothing was erased. Add --yes to do it.');
}

function noteNoMatch({ store }: Flags): void {
  printError(
    `no artifact in ${store} matches. If the scope has a tenant or a principal, name it too; af stats lists them.`,
  );
}
