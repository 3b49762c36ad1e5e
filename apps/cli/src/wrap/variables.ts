import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import type { Node } from 'jsonc-parser';
import type { Client } from './clients.js';

/** A variable whose value af cannot know. */
export class UnknownValueError extends Error {}

/**
 * Fills in the variables that this client would.
 *
 * @param project The folder that the client would have open.
 */
export function expanded(node: Node, { variables }: Client, project = process.cwd()): string {
  const text = String(node.value);
  if (!variables) return text;
  const editors = new Map([
    ['workspaceFolder', project],
    ['workspaceFolderBasename', basename(project)],
    ['userHome', homedir()],
    ['pathSeparator', sep],
    ['/', sep],
  ]);
  return text.replace(variables, (all, ...found: unknown[]) => {
    const { name, fallback } = found.at(-1) as { name: string; fallback?: string };
    if (name.includes(':')) throw new UnknownValueError(`only its client knows ${all}`);
    const value = process.env[name] || (editors.get(name) ?? fallback);
    if (value !== undefined) return value;
    // What follows a bare dollar sign may be the rest of a secret.
    throw new UnknownValueError(
      `${all.endsWith('}') ? all : 'the variable after a $ in it'} is not set here`,
    );
  });
}
