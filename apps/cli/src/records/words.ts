/** How the terminal words a recorded call. */
import type { ListedCall } from '@af/agent/records';

/** In the user's own time zone, to the second. */
export function formatMoment(epochMs: number): string {
  const offsetMs = new Date(epochMs).getTimezoneOffset() * 60_000;
  return new Date(epochMs - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function toolName({ tool, source }: Pick<ListedCall, 'tool' | 'source'>): string {
  return source === undefined ? tool : `${tool} (${source})`;
}

/** Enough of a run's id to tell it from the others. */
export function shortRunId(runId: string): string {
  return runId.slice(0, 12);
}

/** Code is shown as it was written, and any other value as JSON. */
export function formatValue(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
