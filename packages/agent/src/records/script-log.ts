import * as v from 'valibot';
import { parseStructure } from '../text/result-text.js';
import { SecretMask } from './secrets.js';

export const SCRIPT_LOG_KIND = 'script/log';
export const SCRIPT_LOG_VERSION = 1;

/** A call in a script's log, with its secrets masked. */
export interface ScriptLogEntry {
  readonly tool: string;
  readonly args?: unknown;
  readonly status: string;
  readonly result?: unknown;
}

const LOG = v.object({
  version: v.literal(SCRIPT_LOG_VERSION),
  calls: v.array(
    v.object({
      tool: v.string(),
      args: v.optional(v.unknown()),
      status: v.string(),
      result: v.optional(v.unknown()),
      isWithheld: v.optional(v.boolean()),
    }),
  ),
});

/** The stored log is not masked, since a script may repeat a call from it. `undefined` if it is no log that this release reads. */
export function maskedScriptLog(data: unknown): ScriptLogEntry[] | undefined {
  const checked = v.safeParse(LOG, parseStructure(String(data)));
  if (!checked.success) return undefined;
  const mask = new SecretMask();
  mask.learn(checked.output.calls);
  const calls = checked.output.calls.map(({ isWithheld, args, ...call }) =>
    isWithheld ? call : { ...call, args },
  );
  return mask.json(calls) as ScriptLogEntry[];
}
