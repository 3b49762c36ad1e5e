import { recordsScopeOf, UnreadableArtifactFileError } from '@af/artifacts-core';
import type { ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import { parseCommandLine, refArgument } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { notFound, SCOPE_HELP, SCOPE_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { withStore } from '../stores/artifacts.js';

export const help = `Usage: af rm REF... [OPTIONS]

Deletes artifacts or records, damaged ones too. If one is not there, it deletes the rest and fails.

  -f, --force        Succeed even if a ref is not there
${STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = { ...STORE_OPTION, ...SCOPE_OPTIONS, force: { type: 'boolean', short: 'f' } } as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, Infinity);
  const [first, ...rest] = positionals;
  const refs = new Set([first, ...rest].map(refArgument));
  const scope = scopeFrom(values);
  const places = [scope, await recordsScopeOf(scope)];
  const absent: ArtifactRef[] = [];
  await withStore(values, async (store) => {
    for (const ref of refs) {
      const found =
        values.force || (await Promise.all(places.map((each) => exists(store, each, ref)))).includes(true);
      if (!found) absent.push(ref);
      for (const each of places) await store.delete(each, ref);
    }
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
