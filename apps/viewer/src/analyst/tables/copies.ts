import { createHash } from 'node:crypto';
import type { ToolContext } from '@af/agent';
import type { ArtifactMeta } from '@af/artifacts-core';

/** Of a sheet or a list that was written out for SQL. It holds nothing that its file does not. */
export const COPY_KIND = 'table/csv';

const MAX_LABEL_CHARS = 100;

/** Stores a table of a file, unless an earlier turn did. Resolves to its ref. */
export async function storeCopy(
  { artifacts, signal }: ToolContext,
  file: ArtifactMeta,
  { label, csv }: { label: string; csv: string },
): Promise<string> {
  const digest = `sha-256:${createHash('sha256').update(csv).digest('hex')}`;
  let cursor: string | undefined;
  do {
    const page = await artifacts.list({ cursor, signal });
    const earlier = page.artifacts.find(
      (meta) => meta.kind === COPY_KIND && meta.digest === digest && meta.parentRefs?.includes(file.ref),
    );
    if (earlier) return earlier.ref;
    cursor = page.cursor;
  } while (cursor);

  const { ref } = await artifacts.put(
    {
      kind: COPY_KIND,
      mediaType: 'text/csv',
      label: label.slice(0, MAX_LABEL_CHARS).toWellFormed(),
      parentRefs: [file.ref],
      digest: 'sha-256',
      data: csv,
    },
    { signal },
  );
  return ref;
}
