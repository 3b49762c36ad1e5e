import { AgentError } from './errors.js';

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function refuse(message: string): never {
  throw new AgentError('ERR_INVALID_AGENT_INPUT', message);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
