import { payloadBytes } from '@af/agent/claim-check';
import { isUtf8 } from 'node:buffer';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { isCopy } from './analyst/tables/copies.js';
import type { Agent } from '@af/agent';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { SessionTokens } from './wire/api.js';

/** Of a larger payload, this much is counted and the rest is taken to be like it. */
const SAMPLE_BYTES = 20_000;

export async function countSessionTokens(agent: Agent, scope: ArtifactScope): Promise<SessionTokens> {
  const { messages = [] } = (await agent.session(scope)) ?? {};
  const text = messages
    .map(({ content, toolCalls }) => content + (toolCalls ? JSON.stringify(toolCalls) : ''))
    .join('\n');
  const payloads: Record<string, number | null> = {};
  for (const ref of new Set(text.match(/art_[A-Za-z0-9]{22}/g))) {
    const sample = await sampleOf(agent.store!, scope, ref);
    if (!sample || isCopy(sample.kind)) continue;
    const { start, bytes } = sample;
    // The cut may have split a character.
    const isText =
      [0, 1, 2, 3].some((cut) => isUtf8(start.subarray(0, start.length - cut))) && !start.includes(0);
    payloads[ref] = isText ? Math.round((tokensIn(start.toString()) * bytes) / (start.length || 1)) : null;
  }
  return { conversation: tokensIn(text), payloads };
}

function tokensIn(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}

async function sampleOf(
  store: ArtifactStore,
  scope: ArtifactScope,
  ref: string,
): Promise<{ start: Buffer; bytes: number; kind: string } | null> {
  const record = await (store.getStream ? store.getStream(scope, ref) : store.get(scope, ref));
  if (!record) return null;
  const chunks: Uint8Array[] = [];
  if ('body' in record) {
    let size = 0;
    for await (const chunk of record.body) {
      chunks.push(chunk);
      if ((size += chunk.length) >= SAMPLE_BYTES) break;
    }
  } else {
    chunks.push(payloadBytes(record));
  }
  const { bytes, kind } = record.meta;
  return { start: Buffer.concat(chunks, Math.min(bytes, SAMPLE_BYTES)), bytes, kind };
}
