/** By default an output holds no payload, and all that a replay needs. */
import { isPlacedToolResult, refFooter, type CallEnding, type PlacedToolResult } from '@af/agent/claim-check';
import { isRecord } from '@af/agent/internal';
import { isArtifactRef, type ArtifactRef } from '@af/artifacts-core';
import { asSchema, jsonSchema, type FlexibleSchema } from 'ai';

/** A result that the model read whole, and that is stored as well. */
interface Stored<Output> {
  readonly value: Output;
  readonly ref: ArtifactRef;
}

/** What the model read in place of the result: what middleware left of it, or that the store could not take it. */
interface Rewritten {
  readonly rewritten: true;
  readonly value: string;
  readonly ref?: ArtifactRef;
  readonly error?: true;
}

/** A tool's output, unless `output` is `'whole'`. */
export type TicketOutput<Output> = Output | PlacedToolResult | Stored<Output> | Rewritten;

export function ticketOutput(output: unknown, { placed, isChanged }: CallEnding): unknown {
  const { ticket, ref, text, error, verbatim } = placed;
  if (ticket) return ticket;
  if (ref && !isChanged) return { value: output, ref };
  // A replay would mistake a tool's own output of one of these shapes.
  if (verbatim && !isStored(output) && !isRewritten(output)) return output;
  const value = ref ? text.slice(0, -refFooter(ref).length) : text;
  return { rewritten: true, value, ...(ref && { ref }), ...(error && { error }) } satisfies Rewritten;
}

export function isStored(output: unknown): output is Stored<unknown> {
  return (
    isRecord(output) &&
    isArtifactRef(output.ref) &&
    Object.keys(output).every((key) => key === 'ref' || key === 'value')
  );
}

export function isRewritten(output: unknown): output is Rewritten {
  return isRecord(output) && output.rewritten === true && typeof output.value === 'string';
}

export function rewrittenText({ value, ref }: Rewritten): string {
  return ref ? value + refFooter(ref) : value;
}

/** A tool's `outputSchema`, which `validateUIMessages` holds a history to, taking these outputs too. */
export function ticketSchema(given: FlexibleSchema<unknown>): FlexibleSchema<unknown> {
  const own = asSchema(given);
  return jsonSchema(() => own.jsonSchema, {
    async validate(value) {
      if (isPlacedToolResult(value) || isRewritten(value)) return { success: true, value };
      const checked = await own.validate?.(isStored(value) ? value.value : value);
      return checked?.success === false ? checked : { success: true, value };
    },
  });
}
