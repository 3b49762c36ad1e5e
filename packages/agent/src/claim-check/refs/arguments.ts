import type { ArtifactMeta } from '@af/artifacts-core';
import type { ArgumentPath } from '../../vocabulary/tools.js';

export type Arguments = Record<string, unknown>;

export interface ResolvedArguments {
  /** A copy of the arguments, with data in place of refs. It is the same object if there were none. */
  readonly args: Arguments;
  /** The meta of each artifact that was put in, by its argument's name or dotted path. */
  readonly inputs: Readonly<Record<string, ArtifactMeta>>;
}

export function valueAt(args: unknown, path: ArgumentPath): unknown {
  return path.reduce((holder, key) => (holder as Arguments | undefined)?.[key], args);
}

/** Copies only what lies on the path. */
export function withValueAt<Holder>(holder: Holder, [key, ...rest]: ArgumentPath, value: unknown): Holder {
  if (key === undefined) return value as Holder;
  const member = withValueAt((holder as Arguments)[key], rest, value);
  return Array.isArray(holder) ? (holder.with(Number(key), member) as Holder) : { ...holder, [key]: member };
}

/** Every string in the arguments, at any depth. */
export function* stringsIn(
  value: unknown,
  path: ArgumentPath = [],
): Generator<{ path: ArgumentPath; text: string }> {
  if (typeof value === 'string') yield { path, text: value };
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  for (const [key, member] of Object.entries(value)) yield* stringsIn(member, [...path, key]);
}
