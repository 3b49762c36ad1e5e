import { pipeline } from 'node:stream/promises';
import { payloadBytes } from '@af/agent/claim-check';
import type { ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import { canGetArtifactStream } from '@af/artifacts-core';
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

export const help = `Usage: af cat REF [OPTIONS]

Writes an artifact's exact bytes to stdout, and adds no newline.

${FOUND_STORE_HELP}
${SCOPE_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values: given, positionals } = parseCommandLine(
    args,
    { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS },
    1,
  );
  const ref = refArgument(positionals[0]);
  const values = await withFoundStore(given);
  const scope = namedScope(values);
  await withStore(values, async (store) => {
    for (const searched of await scopesToSearch(store, values)) {
      const chunks = await readPayload(store, searched, ref);
      if (chunks) return pipeline(chunks, process.stdout, { end: false });
    }
    throw notFound([ref], scope);
  });
}

async function readPayload(
  store: ArtifactStore,
  scope: ArtifactScope,
  ref: ArtifactRef,
): Promise<AsyncIterable<Uint8Array> | Uint8Array[] | undefined> {
  if (canGetArtifactStream(store)) return (await store.getStream(scope, ref))?.body;
  const record = await store.get(scope, ref);
  return record ? [payloadBytes(record)] : undefined;
}
