import { refusalFor, type ArtifactMeta } from '@af/artifacts-core';
import pLimit from 'p-limit';
import { publishFact } from '../../events/publish.js';
import { excerpt, shorten } from '../../text/cut.js';
import { decodePayload, isTextual, payloadBody } from '../../text/payload.js';
import { moreFooter } from '../../views/cursor.js';
import { listForModel } from '../scoped/live.js';
import type { ScopedStore } from '../scoped/context.js';

const MAX_META_CHARS = 150;
const SAMPLE_CHARS = 60;
const MAX_LINE_CHARS = MAX_META_CHARS + SAMPLE_CHARS + ': ……'.length;
const MAX_ROWS = 50;
/** A larger payload is not fetched for the sake of a sample. */
const MAX_SAMPLED_BYTES = 4 * 2 ** 20;
const COMPARED_CHARS = 4000;
/** A sample begins this far before the first difference, which may be within a word or follow its key. */
const LEAD_CHARS = 20;
const FETCHES_AT_ONCE = 8;

/** As `listForModel`, but it throws what the model should read. */
export async function liveArtifacts(
  scoped: ScopedStore,
  limit: number,
  cursor?: string,
): ReturnType<typeof listForModel> {
  try {
    return await listForModel(scoped, limit, cursor || undefined);
  } catch (cause) {
    scoped.signal.throwIfAborted();
    const refusal = refusalFor(cause);
    publishFact(scoped, { type: 'refused', op: 'list', ...refusal });
    const problem = refusal.reason === 'invalid-input' ? 'Pass ref with that cursor.' : 'The store failed.';
    throw new Error(problem, { cause });
  }
}

/** A page of the scope's live artifacts, one a line. */
export async function listArtifacts(
  scoped: ScopedStore,
  from: string | undefined,
  maxChars: number,
): Promise<string> {
  // One line's room is left for the footer.
  const limit = Math.min(MAX_ROWS, Math.max(1, Math.floor(maxChars / (MAX_LINE_CHARS + 1)) - 1));
  const { artifacts, cursor } = await liveArtifacts(scoped, limit, from);
  const samples = await samplesOf(scoped, artifacts);
  const lines = artifacts.map(({ ref, kind, bytes, label = '' }, row) => {
    const line = `${ref} ${kind} ${bytes} bytes ${label.replace(/\s+/g, ' ')}`.trimEnd();
    return shorten(line, MAX_META_CHARS) + (samples[row] ? `: ${samples[row]}` : '');
  });
  return (lines.join('\n') || 'There are no live artifacts.') + (cursor ? moreFooter(cursor) : '');
}

/** For each artifact that has the kind and label of another, some of its text from where they all begin to differ. */
async function samplesOf(scoped: ScopedStore, artifacts: readonly ArtifactMeta[]): Promise<string[]> {
  const alike = artifacts.map(({ kind, label }, row) =>
    artifacts.flatMap((other, at) => (at !== row && other.kind === kind && other.label === label ? at : [])),
  );
  const starts = await pLimit(FETCHES_AT_ONCE).map(artifacts, (meta, row) =>
    alike[row]!.length > 0 ? startOf(scoped, meta) : '',
  );
  return starts.map((start, row) => {
    const differences = alike[row]!.filter((at) => starts[at] !== start).map((at) =>
      sharedChars(start, starts[at]!),
    );
    const last = Math.max(0, ...differences);
    const from = last < SAMPLE_CHARS - LEAD_CHARS ? 0 : last - LEAD_CHARS;
    return (from > 0 ? '…' : '') + shorten(excerpt(start, from, start.length), SAMPLE_CHARS);
  });
}

/** Empty if there is no text to be had: the listing is of use without it. */
async function startOf({ store, scope, signal }: ScopedStore, meta: ArtifactMeta): Promise<string> {
  if (meta.bytes > MAX_SAMPLED_BYTES || !isTextual(meta.mediaType)) return '';
  const record = await store.get(scope, meta.ref, { signal }).catch(() => signal.throwIfAborted());
  const text = record ? decodePayload(payloadBody(record.data), meta.mediaType)?.text : '';
  return excerpt(text ?? '', 0, COMPARED_CHARS)
    .replace(/\s+/g, ' ')
    .trim();
}

function sharedChars(one: string, other: string): number {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}
