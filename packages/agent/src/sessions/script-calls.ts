/** A session keeps each call of a running script, so that after a kill the model learns which of them finished. */
import { countCalls, type LoggedCall } from '../claim-check/scripts/log.js';
import { shorten } from '../text/cut.js';
import { resultText } from '../text/result-text.js';
import type { ToolOutcome } from '../vocabulary/model.js';

/** Enough to tell calls apart. The model reads this of every call. */
const MAX_ARGS_CHARS = 120;

export interface ScriptCallNote extends Pick<LoggedCall, 'id' | 'tool' | 'status'> {
  readonly args: string;
}

export function noteOf({ id, tool, args, status }: LoggedCall): ScriptCallNote {
  return { id, tool, args: shorten(resultText(args), MAX_ARGS_CHARS), status };
}

/** @param notes The last one of each call. */
export function withScriptCalls({ text }: ToolOutcome, notes: readonly ScriptCallNote[]): ToolOutcome {
  const argsByHeading = new Map<string, string[]>();
  for (const { tool, status, args } of notes) {
    const heading = `${tool}, ${status}:`;
    if (!argsByHeading.has(heading)) argsByHeading.set(heading, []);
    argsByHeading.get(heading)!.push(args);
  }
  const groups = Array.from(argsByHeading, ([heading, args]) => [heading, ...args].join(' '));
  const counts = `The script made these calls, and no others: ${countCalls(notes)}`;
  return { text: [text, counts, ...groups].join('\n'), error: true };
}
