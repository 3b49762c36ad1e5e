const SIZE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export function formatNumber(value: number): string {
  const magnitude = Math.abs(value);
  if (magnitude >= 1e21 || (magnitude > 0 && magnitude < 1e-6)) return String(value);
  return value.toLocaleString('en-US', { maximumFractionDigits: 20 });
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), SIZE_UNITS.length - 1);
  return `${(bytes / 1000 ** power).toFixed(power && 1)} ${SIZE_UNITS[power]}`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function clip(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, maxChars - 1).replace(/\p{Cs}$/u, '')}…`;
}
