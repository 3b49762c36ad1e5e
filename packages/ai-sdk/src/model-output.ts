import { IS_AI_7 } from './version.js';
import type { CallOutcome, Placed } from '@af/agent/claim-check';
import type { ToolResultPart } from 'ai';

export type ModelOutput = ToolResultPart['output'];

/** What the SDK sends for a tool that has no `toModelOutput`. */
export function defaultOutput(output: unknown): ModelOutput {
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : ({ type: 'json', value: output } as ModelOutput);
}

/** How an image is spelled in a result: `ai` 6 knows only `image-data`, and `ai` 7 warns of it. */
export type ImageForm = 'file' | 'image-data';

/** A tool does not know its model, so it goes by the SDK. */
const SDK_IMAGE_FORM: ImageForm = IS_AI_7 ? 'file' : 'image-data';

/** What the claim check wrote for the model, as the SDK sends it. */
export function outputOf({ text, error, images }: Placed, imageForm = SDK_IMAGE_FORM): ModelOutput {
  if (!images) return { type: error ? 'error-text' : 'text', value: text };
  const parts = images.map(({ mediaType, data = '' }) =>
    imageForm === 'file'
      ? ({ type: 'file', mediaType, data: { type: 'data', data } } as const)
      : ({ type: 'image-data', mediaType, data } as const),
  );
  return { type: 'content', value: [{ type: 'text', text }, ...parts] };
}

/** The part of an output that the model reads as text. */
export function outcomeIn(output: ModelOutput): CallOutcome {
  switch (output.type) {
    case 'text':
    case 'json':
      return { result: output.value };
    case 'content':
      return { result: output.value.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n') };
    case 'error-text':
    case 'error-json':
      return {
        result: typeof output.value === 'string' ? output.value : JSON.stringify(output.value),
        error: true,
      };
    default:
      return { result: output.reason ?? '' };
  }
}

/** The output with the placed text instead of its own. Images and files stay as they are. */
export function withPlaced(output: ModelOutput, { text, error, verbatim }: Placed): ModelOutput {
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
