import { listAll } from '@af/artifacts-core';
import type { ArtifactMeta } from '@af/artifacts-core';
import { parseCommandLine } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { SCOPE_HELP, SCOPE_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { formatBytes } from '../output/format.js';
import { print, printError, printJson, table } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';

export const help = `Usage: af ls [OPTIONS]

Lists a session's live artifacts, newest first. af log lists the records of its calls.

  --json             Print all their metadata as a JSON array
${STORE_HELP}
${SCOPE_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine(args, { ...STORE_OPTION, ...SCOPE_OPTIONS, json: { type: 'boolean' } });
  const scope = scopeFrom(values);
  const artifacts = await withStore(values, (store) => listAll(store, scope));
  if (values.json) return printJson(artifacts);
  if (artifacts.length === 0)
    return printError(
      `session "${values.session}" of ${values.store} is empty. Another --session may hold more.`,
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
