// Where the clients' files are on this machine.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { withHome } from '../input/place.js';
import { CLIENTS, type Client } from './clients.js';

export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

export function userFilesOf({ userFiles }: Client): string[] {
  const fill = (_: string, name: string, fallback: string): string => process.env[name] || fallback;
  return userFiles.map((file) => resolve(withHome(file.replace(/\$\{(\w+):-(.*?)\}/, fill))));
}

const isUserFileOf = (client: Client, path: string): boolean =>
  userFilesOf(client).map(realPathOf).includes(realPathOf(path));

/** The client that reads the file at `path`, going by where it is. */
export function clientOf(path: string): Client | undefined {
  const isProjectFile = (file: string): boolean => resolve(path).endsWith(sep + file.replaceAll('/', sep));
  return (
    CLIENTS.find((client) => isUserFileOf(client, path)) ??
    CLIENTS.find(({ projectFiles }) => projectFiles?.some(isProjectFile))
  );
}

/** The user's files that the client reads along with the project's file at `path`. */
export function userFilesBeside(path: string): string[] {
  const client = clientOf(path);
  return client && !isUserFileOf(client, path) ? userFilesOf(client).filter((file) => existsSync(file)) : [];
}

/** Every client's files that exist: the user's, and then those of the project in the working folder. */
export function findClientFiles(): string[] {
  const projectFiles = CLIENTS.flatMap(({ projectFiles = [] }) => projectFiles.map((file) => resolve(file)));
  const found = [...CLIENTS.flatMap(userFilesOf), ...projectFiles].filter((path) => existsSync(path));
  return found.filter((path, i) => found.findIndex((other) => realPathOf(other) === realPathOf(path)) === i);
}

export const isUserFile = (path: string): boolean => CLIENTS.some((client) => isUserFileOf(client, path));

/** Whether the file is a project's and git tracks it, so that other people's machines read it too. */
export function isShared(path: string): boolean {
  if (isUserFile(path)) return false;
  const args = ['ls-files', '--error-unmatch', '--', basename(path)];
  return spawnSync('git', args, { cwd: dirname(path), stdio: 'ignore' }).status === 0;
}
