import { createHash } from 'node:crypto';
import type { ToolContext } from '@af/agent';
import type { ArtifactMeta } from '@af/artifacts-core';

/** Of a sheet or a list that was written out for SQL. It holds nothing that its file does not. */
const COPY_KIND = 'table/json';

const MAX_LABEL_CHARS = 100;

/** Stored chats hold copies as CSV too. */
export function isCopy(kind: string): boolean {
  return kind.startsWith('table/');
}

/** Stores a table of a file, unless an earlier turn did. Resolves to its ref. */
export async function storeCopy(
  { artifacts, signal }: ToolContext,
  file: ArtifactMeta,
  { label, json }: { label: string; json: string },
): Promise<string> {
  const digest = `sha-256:${createHash('sha256').update(json).digest('hex')}`;
  let cursor: string | undefined;
  do {
    const page = await artifacts.list({ cursor, limit: 1000, signal });
    const earlier = page.artifacts.find(
      (meta) => meta.kind === COPY_KIND && meta.digest === digest && meta.parentRefs?.includes(file.ref),
    );
    if (earlier) return earlier.ref;
    cursor = page.cursor;
  } while (cursor);

  const { ref } = await artifacts.put(
    {
      kind: COPY_KIND,
      mediaType: 'application/json',
      label: label.slice(0, MAX_LABEL_CHARS).toWellFormed(),
      parentRefs: [file.ref],
      digest: 'sha-256',
      data: json,
    },
    { signal },
  );
  return ref;
}
