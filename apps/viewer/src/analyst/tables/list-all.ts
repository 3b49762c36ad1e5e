import type { ArtifactMeta, ToolArtifacts } from '@af/artifacts-core';

/** Every page of a listing, newest first. */
export async function listAll(
  list: (page: { cursor?: string; limit: number }) => ReturnType<ToolArtifacts['list']>,
): Promise<ArtifactMeta[]> {
  const artifacts: ArtifactMeta[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ cursor, limit: 1000 });
    artifacts.push(...page.artifacts);
    cursor = page.cursor;
  } while (cursor);
  return artifacts;
}
