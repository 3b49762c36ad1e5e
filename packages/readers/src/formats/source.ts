import type { ArtifactView } from '@af/agent/claim-check';

/** Less than this is parsed in a few milliseconds, so an archive of many small files needs no process for each. */
export const MAX_INLINE_CHARS = 20_000;

/** The text stays as it was written. A spread would build the value here, from the JSON that a parser's process sent. */
export function withSource(view: ArtifactView, text: string, notes: readonly string[]): ArtifactView {
  return Object.assign(view, { text, notes: [...notes, ...(view.notes ?? [])] });
}

/** Whether a parser found data. Asking for `value` first would build it. */
export function hasData(view: ArtifactView): boolean {
  return view.json !== undefined || view.value !== undefined;
}
