// Where the clients' files are on this machine.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { withHome } from '../input/place.js';
import { CLIENTS, type Client } from './clients.js';

export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

function pathOf(file: string, project = ''): string {
  const fill = (_: string, name: string, fallback: string): string => process.env[name] || fallback;
  return resolve(project, withHome(file.replace(/\$\{(\w+):-(.*?)\}/, fill)));
}

export const userFilesOf = ({ userFiles }: Client): string[] => userFiles.map((file) => pathOf(file));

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

/** The folder that the client has open when it reads the file: `app` for `app/.vscode/mcp.json`, and for a user's file this one. */
export function projectOf(path: string): string {
  if (isUserFile(path)) return process.cwd();
  const folder = dirname(resolve(path));
  return basename(folder).startsWith('.') ? dirname(folder) : folder;
}

/**
 * Every file in which the client may have rules on the tools of the servers at `path`.
 *
 * @param projectsAt Gives the keys of an object in the file at `path`, where a client lists the projects that it has opened.
 */
export function ruleFilesOf(path: string, projectsAt: (keys: readonly string[]) => string[]): string[] {
  const client = clientOf(path);
  if (!client?.toolRules) return [];
  const { userFiles, projectFiles = [], ruleFiles = [...userFiles, ...projectFiles], servers } = client;
  const opened = servers.flatMap((keys) =>
    keys.includes('*') ? projectsAt(keys.slice(0, keys.indexOf('*'))) : [],
  );
  const projects = [projectOf(path), ...opened];
  return [...new Set(projects.flatMap((project) => ruleFiles.map((file) => pathOf(file, project))))];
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
