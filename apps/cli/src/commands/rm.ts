import { deleteWithRecords } from '@af/agent/records';
import { recordsScopeOf, UnreadableArtifactFileError } from '@af/artifacts-core';
import type { ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import { parseCommandLine, refArgument } from '../input/command-line.js';
import { notFound, PREFIX_OPTIONS, SCOPE_HELP } from '../input/scope-flags.js';
import { withStore } from '../stores/artifacts.js';
import {
  FOUND_STORE_HELP,
  FOUND_STORE_OPTION,
  namedScope,
  scopesToSearch,
  withFoundStore,
} from '../stores/default-store.js';

export const help = `Usage: af rm REF... [OPTIONS]

Deletes artifacts or records, damaged ones too. If one is not there, it deletes the rest and fails.
The records of the calls that made or used an artifact go with it, since they may quote it.

  -f, --force        Succeed even if a ref is not there
${FOUND_STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS, force: { type: 'boolean', short: 'f' } } as const;

export async function run(args: string[]): Promise<void> {
  const { values: given, positionals } = parseCommandLine(args, OPTIONS, Infinity);
  const [first, ...rest] = positionals;
  const refs = new Set([first, ...rest].map(refArgument));
  const values = await withFoundStore(given);
  const scope = namedScope(values);
  const absent: ArtifactRef[] = [];
  await withStore(values, async (store) => {
    const scopes = await scopesToSearch(store, values);
    const places = [...scopes, ...(await Promise.all(scopes.map((one) => recordsScopeOf(one))))];
    for (const ref of refs) {
      const found =
        values.force || (await Promise.all(places.map((each) => exists(store, each, ref)))).includes(true);
      if (!found) absent.push(ref);
    }
    for (const each of scopes) await deleteWithRecords(store, each, [...refs]);
  });
  if (absent.length > 0) throw notFound(absent, scope);
}

async function exists(store: ArtifactStore, scope: ArtifactScope, ref: ArtifactRef): Promise<boolean> {
  try {
    return (await store.head(scope, ref)) !== null;
  } catch (error) {
    if (error instanceof UnreadableArtifactFileError) return true;
    throw error;
  }
}
