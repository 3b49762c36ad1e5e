/**
 * A script that a person has approved runs before the next request, often with tools that were wrapped anew in another
 * process. So the names of the tools of its step wait in the store, among the conversation's records.
 */
import { listAll, recordsScopeOf } from '@af/artifacts-core';
import type { CallOptions } from './executable.js';
import type { Host } from './host.js';

const KIND = 'script/reach';
const VERSION = 1;

/** It never rejects: a script whose names were not kept reaches no tool. */
export async function keepReach(
  { claimCheck, scope, runId, offered }: Host,
  { toolCallId }: CallOptions,
): Promise<void> {
  const data = { version: VERSION, tools: [...(offered?.names ?? [])] };
  const put = {
    kind: KIND,
    mediaType: 'application/json',
    data,
    origin: { runId, toolCallId },
    expendable: true,
  };
  await claimCheck.store.put(await recordsScopeOf(scope), put).catch(() => {});
}

/** The names that were kept for this call of a script. */
export async function keptReach(
  { claimCheck: { store }, scope }: Host,
  { toolCallId }: CallOptions,
): Promise<string[]> {
  const records = await recordsScopeOf(scope);
  const meta = (await listAll(store, records)).find(
    ({ kind, origin }) => kind === KIND && origin?.toolCallId === toolCallId,
  );
  const kept =
    meta && ((await store.get(records, meta.ref))?.data as { version: number; tools: string[] } | undefined);
  return kept?.version === VERSION ? kept.tools : [];
}
