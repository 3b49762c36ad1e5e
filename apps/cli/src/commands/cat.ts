import { pipeline } from 'node:stream/promises';
import { payloadBytes } from '@af/agent/claim-check';
import type { ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import { canGetArtifactStream } from '@af/artifacts-core';
import { parseCommandLine, refArgument } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { notFound, SCOPE_HELP, SCOPE_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { withStore } from '../stores/artifacts.js';

export const help = `Usage: af cat REF [OPTIONS]

Writes an artifact's exact bytes to stdout, and adds no newline.

${STORE_HELP}
${SCOPE_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, { ...STORE_OPTION, ...SCOPE_OPTIONS }, 1);
  const ref = refArgument(positionals[0]);
  const scope = scopeFrom(values);
  await withStore(values, async (store) => {
    const chunks = await readPayload(store, scope, ref);
    if (!chunks) throw notFound([ref], scope);
    await pipeline(chunks, process.stdout, { end: false });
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
