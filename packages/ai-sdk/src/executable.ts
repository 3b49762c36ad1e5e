import { defaultOutput, type ModelOutput } from './model-output.js';
import type { FlexibleSchema, ModelMessage, ToolSet } from 'ai';

export type SdkTool = ToolSet[string];

export const BY_CODE = Symbol('called by code');

export interface CallOptions {
  readonly [BY_CODE]?: true;
  readonly toolCallId: string;
  readonly abortSignal?: AbortSignal;
  readonly messages?: readonly ModelMessage[];
  readonly context?: unknown;
}

type Finished = { readonly toolCallId: string; readonly input: unknown; readonly output: unknown };

/** What we use of a tool of `ai` 6 or 7. */
export interface Executable {
  needsApproval?: boolean | ((input: unknown, options: CallOptions) => boolean | PromiseLike<boolean>);
  execute(input: unknown, options: CallOptions): unknown;
  toModelOutput?(finished: Finished): ModelOutput | PromiseLike<ModelOutput>;
  onInputAvailable?(options: CallOptions & { input: unknown }): unknown;
  contextSchema?: FlexibleSchema<unknown>;
  outputSchema?: FlexibleSchema<unknown>;
  experimental_toolCaller?: { bind?(tools: ToolSet): SdkTool };
}

export async function modelOutputOf(tool: Executable, finished: Finished): Promise<ModelOutput> {
  return tool.toModelOutput ? tool.toModelOutput(finished) : defaultOutput(finished.output);
}

/** A spread would drop the prototype, and every property that is not enumerable. */
export function copyWith(tool: SdkTool, ...changes: object[]): SdkTool {
  const descriptors: PropertyDescriptorMap = {};
  for (const part of [tool, ...changes]) Object.assign(descriptors, Object.getOwnPropertyDescriptors(part));
  return Object.create(Object.getPrototypeOf(tool) as object, descriptors) as SdkTool;
}

export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}

export async function lastOf(result: unknown, onEach?: (output: unknown) => void): Promise<unknown> {
  if (!isAsyncIterable(result)) return result;
  let last: unknown;
  for await (last of result) onEach?.(last);
  return last;
}
