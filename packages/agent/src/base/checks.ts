import { AgentError } from './errors.js';

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function refuse(message: string): never {
  throw new AgentError('ERR_INVALID_AGENT_INPUT', message);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt option would otherwise be a feature that is silently off. */
export function checkOptions<Options extends object>(
  owner: string,
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (!isRecord(options)) refuse(`${owner} takes an object: { ${known.join(', ')} }.`);
  const stray = Object.keys(options).find((key) => !(known as readonly string[]).includes(key));
  if (stray !== undefined) refuse(`${owner} has no option "${stray}". It takes ${known.join(', ')}.`);
}

export function checkCount(name: string, value: unknown, least = 1): void {
  if (!Number.isSafeInteger(value) || (value as number) < least) {
    refuse(`${name} must be a whole number, at least ${least}.`);
  }
}
