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

export function checkWait(name: string, ms: unknown): void {
  checkCount(name, ms);
  if ((ms as number) > LONGEST_TIMER_MS)
    refuse(`${name} is longer than a timer can wait. Keep it under 24 days.`);
}

/**
 * The defaults, with the given limits in their place. Each is a whole number above 0. One whose name ends in `Ms` must
 * also fit a timer.
 */
export function checkLimits<Limits extends Record<keyof Limits, number>>(
  owner: string,
  given: Partial<Limits>,
  defaults: Limits,
): Limits {
  checkOptions<Partial<Limits>>(owner, given, Object.keys(defaults) as (keyof Limits & string)[]);
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of set) (name.endsWith('Ms') ? checkWait : checkCount)(name, value);
  return { ...defaults, ...Object.fromEntries(set) };
}
