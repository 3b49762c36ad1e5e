import * as v from 'valibot';
import { isRecord } from '../base/checks.js';
import { parseStructure } from '../text/result-text.js';
import { MASK, SecretMask } from './secrets.js';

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
      withheld: v.optional(v.array(v.string())),
    }),
  ),
});

/** Masks a call's secrets, and the arguments that `withheld` names. Clipped arguments are one text, and go as a whole. */
export function maskedCall(
  { tool, args, status, result, withheld }: ScriptLogEntry & { readonly withheld?: readonly string[] },
  mask = new SecretMask(),
): ScriptLogEntry {
  const masks = withheld && Object.fromEntries(withheld.map((name) => [name, MASK]));
  const passed = masks && (isRecord(args) ? { ...args, ...masks } : MASK);
  mask.learn([args, result]);
  return { tool, args: mask.json(passed ?? args), status, result: mask.json(result) };
}

/** The log of an unfinished job is stored unmasked. `undefined` if it is no log that this release reads. */
export function maskedScriptLog(data: unknown): ScriptLogEntry[] | undefined {
  const checked = v.safeParse(LOG, parseStructure(String(data)));
  if (!checked.success) return undefined;
  const mask = new SecretMask();
  mask.learn(checked.output.calls);
  return checked.output.calls.map((call) => maskedCall(call, mask));
}
