import { listAll } from '@af/artifacts-core';
import type { ArtifactMeta } from '@af/artifacts-core';
import { parseCommandLine } from '../input/command-line.js';
import { PREFIX_OPTIONS, SCOPE_HELP } from '../input/scope-flags.js';
import { formatBytes } from '../output/format.js';
import { print, printError, printJson, table } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';
import {
  FOUND_STORE_HELP,
  FOUND_STORE_OPTION,
  namedScope,
  scopesToSearch,
  withFoundStore,
} from '../stores/default-store.js';

export const help = `Usage: af ls [OPTIONS]

Lists a session's live artifacts, newest first. af log lists the records of its calls.
In the store of af wrap, with no session named, it lists those of every wrapped client too.

  --json             Print all their metadata as a JSON array
${FOUND_STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS, json: { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<void> {
  const values = await withFoundStore(parseCommandLine(args, OPTIONS).values);
  const scope = namedScope(values);
  const artifacts = await withStore(values, async (store) => {
    const lists = await Promise.all((await scopesToSearch(store, values)).map((one) => listAll(store, one)));
    return lists.flat().sort((a, b) => b.createdAt - a.createdAt);
  });
  if (values.json) return printJson(artifacts);
  if (artifacts.length === 0)
    return printError(
      `session "${scope.conversationId}" of ${values.store} is empty. Another --session may hold more.`,
    );
  print(table([['REF', 'KIND', 'SIZE', 'CREATED', 'EXPIRES', 'LABEL'], ...artifacts.map(toRow)]));
}

function toRow({ ref, kind, bytes, createdAt, expiresAt, label = '' }: ArtifactMeta): string[] {
  return [ref, kind, formatBytes(bytes), formatTime(createdAt), formatTime(expiresAt), label];
}

function formatTime(epochMs = Infinity): string {
  const date = new Date(epochMs);
  return Number.isNaN(date.getTime()) ? 'never' : date.toISOString().replace(/:\d\d\.\d+Z$/, 'Z');
}
