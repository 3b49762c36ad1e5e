/** A checkpoint keeps refs, never their data. That takes care where middleware has replaced a call's arguments. */
import { stringsIn, valueAt, withValueAt, type Arguments } from '../claim-check/refs/arguments.js';
import { foldRefArguments } from '../claim-check/refs/ref-argument.js';
import { argumentsOf } from '../claim-check/call/arguments.js';
import { resultText } from '../text/result-text.js';
import { findTool } from './validate.js';
import type { ArgumentPath } from '../vocabulary/tools.js';
import type { CallContext } from './context.js';
import type { WaitingCall } from './types.js';

/** What a waiting call keeps of arguments that middleware replaced. */
export type Replacement = Pick<WaitingCall, 'args' | 'refPaths'>;

/**
 * Puts each passed ref back where the replacement still holds its data, unchanged.
 *
 * @param resolved The model's arguments, with data in place of refs.
 */
export function withRefsRestored(
  context: CallContext,
  replaced: Arguments,
  resolved: Arguments,
): Replacement {
  const { setup, call } = context;
  const tool = findTool(context);
  const written = argumentsOf(call.name, call.args);
  const given = tool && setup.claimCheck?.passesRefs(tool) ? foldRefArguments(tool, written) : written;
  let args = replaced;
  const refPaths: ArgumentPath[] = [];
  for (const { path, text } of stringsIn(given)) {
    const data = valueAt(resolved, path);
    const kept = valueAt(replaced, path);
    if (
      data === text ||
      kept === undefined ||
      typeof kept !== typeof data ||
      resultText(kept) !== resultText(data)
    )
      continue;
    args = withValueAt(args, path, text);
    refPaths.push(path);
  }
  return { args, ...(refPaths.length > 0 && { refPaths }) };
}

export function withDataRestored({ args = {}, refPaths = [] }: Replacement, resolved: Arguments): Arguments {
  return refPaths.reduce((restored, path) => withValueAt(restored, path, valueAt(resolved, path)), args);
}
