/** Gives a script the result of one of its calls. */
import { isBinaryPayload } from '@af/artifacts-core/payload';
import { isRecord } from '../../base/checks.js';
import { bytesOf, describeBinary } from '../../text/binary.js';
import { binaryMediaType } from '../../text/media-type.js';
import { writeOutcome } from '../../text/outcome.js';
import { makeView } from '../../views/view.js';
import { jsonValue, textValue, type CodeInputs, type CodeValue } from '../code/inputs.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { ResultForm, ScriptCall, ScriptReach } from './host.js';

export interface Delivery {
  /** Absent if the script gets an error, which `text` then is. */
  readonly value?: CodeValue;
  /** What the log and `tool_end` say of the result, before it is clipped. */
  readonly text: string;
  readonly isJson?: boolean;
}

export interface DeliveryContext {
  readonly scoped: ScopedStore;
  readonly reach: ScriptReach;
  readonly inputs: CodeInputs;
}

/** Reads the second argument of a call. */
export function resultFormIn(options: unknown): ResultForm | undefined {
  if (options === undefined || options === null) return 'value';
  const { as = 'value', ...others } = isRecord(options) ? options : { as: null };
  return Object.keys(others).length === 0
    ? (['value', 'raw', 'ref'] as const).find((form) => form === as)
    : undefined;
}

export async function deliver(
  { scoped, reach, inputs }: DeliveryContext,
  call: ScriptCall,
  outcome: CallOutcome,
): Promise<Delivery> {
  const { form } = call;
  const { result } = outcome;
  const written = await writeOutcome(call.name, outcome);
  if (written.error) return { text: written.text };
  const isJson = typeof result !== 'string' && !isBinaryPayload(result);
  const payload: CodeValue = isBinaryPayload(result)
    ? { data: await bytesOf(result), mediaType: await binaryMediaType(result) }
    : (isJson ? jsonValue : textValue)(written.text);
  const { data, mediaType } = payload;

  if (form === 'ref') {
    const ref = await reach.keep(call, outcome, payload);
    if (ref) return { value: textValue(ref), text: ref };
    return { text: `${call.name} ran, but the store could not take its result.` };
  }
  if (data.length > scoped.maxViewBytes) {
    const advice = `Give the call { as: 'ref' } as its second argument, to get a ref that can be searched or passed on`;
    return {
      text: `${call.name} ran, but its result is too large for a script (over ${scoped.maxViewBytes} bytes). ${advice}.`,
    };
  }
  if (typeof data === 'string') scoped.records?.onKeptOut(call.parentId, data);
  const text = typeof data === 'string' ? data : describeBinary(mediaType, data.length);
  // A runner would take bytes of a textual type for text.
  const raw = typeof data === 'string' ? payload : { data, mediaType: 'application/octet-stream' };
  if (form === 'raw' || isJson) return { value: raw, text, isJson };
  const view = await makeView(payload, { ...scoped, signal: call.signal });
  if (view.problem) return { text: `${call.name} ran, but its result could not be read. ${view.problem}` };
  const value = inputs.valueOf(view, call.name, "{ as: 'raw' } as the call's second argument");
  // The log holds what the script got, in which no long integer is rounded.
  if (view.isJson) return { value, text: value!.data as string, isJson: true };
  return { value: value ?? raw, text };
}
