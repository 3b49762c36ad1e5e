import type { HostOutcome } from '@af/agent/dispatch';
import type { ToolResultPart } from 'ai';

export type ModelOutput = ToolResultPart['output'];

/** What the SDK sends for a tool that has no `toModelOutput`. */
export function defaultOutput(output: unknown): ModelOutput {
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : ({ type: 'json', value: output } as ModelOutput);
}

/** The part of an output that the model reads as text. An error output is thrown, so that it is clipped as one. */
export function resultIn(output: ModelOutput): unknown {
  switch (output.type) {
    case 'text':
    case 'json':
      return output.value;
    case 'content':
      return output.value.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    case 'error-text':
    case 'error-json':
      throw new Error(typeof output.value === 'string' ? output.value : JSON.stringify(output.value));
    default:
      return output.reason ?? '';
  }
}

/** The output with the pipeline's text in place of its own. Images and files stay as they are. */
export function withOutcome(output: ModelOutput, { text, error, verbatim }: HostOutcome): ModelOutput {
  // The text is JSON even where the value is not, such as with a BigInt.
  if (verbatim && output.type === 'json' && typeof output.value !== 'string') {
    return { ...output, value: JSON.parse(text) as never };
  }
  if (verbatim) return output;
  if (error || output.type !== 'content') return { type: error ? 'error-text' : 'text', value: text };
  return {
    ...output,
    value: [{ type: 'text', text }, ...output.value.filter(({ type }) => type !== 'text')],
  };
}
