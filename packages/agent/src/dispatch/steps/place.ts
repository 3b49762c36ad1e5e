import { bindArtifacts, refusalFor } from '@af/artifacts-core';
import { sizeOf } from '../../content/media-type.js';
import { DEFAULT_PREVIEW_CHARS, previewJson, previewText } from '../../content/preview.js';
import { parseStructure } from '../../content/result-text.js';
import { putWithParents } from '../parents.js';
import { originOf, publishFact } from '../publish.js';
import { storeOf } from '../redeem.js';
import { placedResultKind, refsNamedIn, toolsThatWant, writeTicket } from '../ticket.js';
import type { ArtifactMeta, ArtifactRefusalReason, ToolArtifactPutInput } from '@af/artifacts-core';
import type { BinaryPayload } from '@af/artifacts-core/payload';
import type { ActiveCall, ArtifactPlacement, Written } from '../types.js';

type Stored = ArtifactMeta | { readonly refused: ArtifactRefusalReason };

/** A long text goes into the store. A short one stays, and is stored as well if some tool wants it. */
export async function placeText(
  call: ActiveCall,
  { text, result }: { text: string; result: unknown },
  { maxInlineChars, previewChars = DEFAULT_PREVIEW_CHARS }: ArtifactPlacement,
): Promise<Written> {
  const isShort = text.length <= maxInlineChars;
  if (isShort && toolsThatWant(call.setup, placedResultKind(call.name)).length === 0)
    return { text, verbatim: true };

  const json = typeof result === 'string' ? parseStructure(text) : (result ?? null);
  const mediaType = json === undefined ? 'text/plain' : 'application/json';
  if (isShort) {
    const stored = await store(call, { data: text, mediaType });
    const footer = 'refused' in stored ? '\n[not stored, so it has no ref]' : `\n[ref: ${stored.ref}]`;
    return { text: text + footer, footer };
  }

  const describe = (): string =>
    json === undefined ? previewText(text, previewChars) : previewJson(json, previewChars);
  const preview = previewChars > 0 ? describe() : undefined;
  const refs = refsNamedIn(text, call);
  const stored = await store(call, { data: text, mediaType });
  if (!('refused' in stored)) return writeTicket(call, stored, { preview, refs });
  const others = refs ? ` It also stored ${JSON.stringify(refs)}.` : '';
  return { text: notStored(call, `${text.length} characters`, stored.refused) + others };
}

export async function placeBinary(
  call: ActiveCall,
  data: BinaryPayload,
  mediaType: string,
): Promise<Written> {
  const stored = await store(call, { data, mediaType });
  if ('refused' in stored) return { text: notStored(call, `${sizeOf(data)} bytes`, stored.refused) };
  return writeTicket(call, stored, {});
}

/** The call stays a success, or the model would repeat its side effects. */
function notStored({ name }: ActiveCall, size: string, reason: ArtifactRefusalReason): string {
  const why = reason === 'invalid-input' ? 'it is too large for the store. Ask for less' : 'the store failed';
  return `${name} ran, but its result (${size}) could not be stored: ${why}.`;
}

async function store(
  call: ActiveCall,
  payload: Pick<ToolArtifactPutInput, 'data' | 'mediaType'>,
): Promise<Stored> {
  const { run, name, wanted } = call;
  const artifacts = bindArtifacts(storeOf(call), run.scope, {
    origin: originOf(call),
    // A first try that fails over its parents is not a refusal yet.
    onEvent: (fact) => fact.type !== 'refused' && publishFact(run, fact, name),
  });
  const input = { ...payload, kind: placedResultKind(name), label: `${name} result` };
  try {
    return await putWithParents(artifacts, input, wanted.values(), run.signal);
  } catch (error) {
    run.signal.throwIfAborted();
    const refusal = refusalFor(error);
    publishFact(run, { type: 'refused', op: 'put', ...refusal });
    return { refused: refusal.reason };
  }
}
