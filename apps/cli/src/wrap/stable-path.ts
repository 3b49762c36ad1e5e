// Package and version managers keep each version in a folder of its own, which an upgrade may remove.
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { realPathOf } from './client-files.js';

/** Such folders, each with the links to it that its manager moves at an upgrade. */
const VERSIONED: readonly (readonly [folder: RegExp, ...links: string[]])[] = [
  [/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'], // Homebrew
  [/\/node-versions\/[^/]+\/installation\//, '/aliases/default/'], // fnm
  [/\/versions\/node\/v[^/]+\//, '/current/'], // nvm
  [/\/installs\/(node|nodejs)\/(\d+)\.[^/]+\//, '/installs/$1/$2/', '/installs/$1/latest/'], // mise, asdf
  [/\/(snap\/node|apps\/nodejs[^/]*)\/\d[^/]*\//, '/$1/current/'], // Snap, Scoop
  [/\/(tools\/image\/node|\.?nodenv\/versions|nvm|nodejs|n\/versions\/node)\/v?\d[^/]*\//], // Volta and others
  [/^\/nix\/store\//],
  // fnm makes a link for each shell, and it goes with that shell.
  [/\/fnm_multishells\//],
];

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

export const isVersioned = (path: string): boolean =>
  VERSIONED.some(([folder]) => folder.test(withSlashes(path)));

/** A path to the same file that an upgrade leaves working, or else `path`. A shim is no use: it picks a version by folder. */
export function stablePath(path: string, searchPath = process.env.PATH ?? ''): string {
  const [folder, ...links] = VERSIONED.find(([pattern]) => pattern.test(withSlashes(path))) ?? [];
  if (!folder) return path;
  const managed = links.map((link) => withSlashes(path).replace(folder, link));
  const onPath = searchPath.split(delimiter).map((entry) => join(entry, basename(path)));
  const candidates = [...managed, ...onPath.filter((link) => isAbsolute(link) && !isVersioned(link))];
  return candidates.find((link) => realPathOf(link) === realPathOf(path)) ?? path;
}
