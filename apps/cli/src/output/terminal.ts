import { relative } from 'node:path';
import { styleText } from 'node:util';
import { withoutPasswordsOf } from './passwords.js';

// Controls drive the terminal, and bidirectional marks reorder what it shows.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Text from a file or a store as one inert line. Inside JSON, the escapes keep their meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(printable(JSON.stringify(value)));
}

/** Any message may quote an argument, or a store's URL from a client's file, so none shows a password of either. */
export function printError(message: string): void {
  const shown = withoutPasswordsOf([...process.argv, ...message.split(/\s/)], message);
  process.stderr.write(`af: ${printable(shown.replaceAll('\n', ' '))}\n`);
}

/** Colours only a terminal that wants colour. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  const align = (row: string[]): string => row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ');
  return cells.map((row) => align(row).trimEnd()).join('\n');
}

/** How the user can run this program again. From a checkout, `af` is not on their PATH. */
export function ownCommand(): string {
  const [, script = ''] = process.argv;
  if (!script.endsWith('.js')) return process.env.npm_command === 'exec' ? 'npx af' : 'af';
  return `node ${printable(relative('', script))}`;
}
