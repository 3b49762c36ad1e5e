/** How the page words what was recorded. */
import type { CallRecord, ExplainedArtifact, NamedArtifact } from '@af/agent/records';
import type { ArtifactScope } from '@af/artifacts-core';

/** A browser would hide these, or let them reorder the text around them. */
const INVISIBLE = /(?![\n\t]|\r\n)[\p{Cc}\p{Bidi_Control}]/gu;

export const GONE: Record<Exclude<ExplainedArtifact['state'], 'live'>, string> = {
  expired: 'expired',
  removed: 'removed before it expired',
  missing: 'missing or expired',
  unreadable: 'stored, but damaged',
};

export function visible(text: string): string {
  return text.replace(INVISIBLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function formatNumber(number: number): string {
  return number.toLocaleString('en').replace('-', '−');
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const formatMoment = (epochMs: number): string => moments.format(epochMs);
export const formatPeriod = (start: number, end: number): string => moments.formatRange(start, end);
export const formatTime = (epochMs: number): string =>
  new Date(epochMs).toLocaleTimeString(undefined, { hourCycle: 'h23' });

export function sessionName({ tenant, principal, conversationId }: ArtifactScope): string {
  return visible([tenant, principal, conversationId].filter((name) => name !== undefined).join(' / '));
}

export function artifactName({ label, kind, ref }: Partial<NamedArtifact> & { ref: string }): string {
  return visible(label ?? kind ?? ref);
}

/** The code of a query or a script. */
export function codeOf({ builtIn, args }: CallRecord): string | undefined {
  const code = builtIn && (args as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function formatValue(value: unknown, indent = 0): string {
  return visible(typeof value === 'string' ? value : (JSON.stringify(value, null, indent) ?? ''));
}

/** A call's code or arguments on one line, with each ref cut short. */
export function gistOf(call: CallRecord): string {
  const { args } = call;
  const values = typeof args === 'object' && args !== null ? Object.values(args) : [args];
  return visible(codeOf(call) ?? values.map((value) => formatValue(value)).join(', '))
    .slice(0, 300)
    .replace(/\b(art_\w{4})\w{18}\b/g, '$1…')
    .replace(/\s+/g, ' ');
}
