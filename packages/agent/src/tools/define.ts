import { assertOptions, rule } from '../base/options.js';
import { describeWants } from '../claim-check/refs/wants-schema.js';
import { compileSchema, type StandardToolSchema } from './schema.js';
import type { JsonSchema } from '../base/json-schema.js';
import type { RefFinder, ToolWants } from '../vocabulary/tools.js';
import type { Tool, ToolContext, ToolNeeds, ToolResultCeiling } from './tool.js';

const MAX_NAME_CHARS = 128;
const NO_ARGUMENTS = { type: 'object', properties: {} };
const RULES = {
  name: rule.such(
    (name) => typeof name === 'string' && name.trim() !== '' && name.length <= MAX_NAME_CHARS,
    `must be 1 to ${MAX_NAME_CHARS} characters`,
  ),
  description: rule.text,
  inputSchema: rule.any,
  wants: rule.any,
  findRefs: rule.callback,
  needs: rule.group({ credential: rule.such(Boolean, 'must name a credential'), scopes: rule.any }, [
    'credential',
  ]),
  resultCeiling: rule.group({ maxChars: rule.count(), narrowBy: rule.any }, ['maxChars']),
  execute: rule.callback,
};

export interface ToolDefinition<Args, Result> {
  readonly name: string;
  readonly description: string;
  /** Default: no arguments. */
  readonly inputSchema?: JsonSchema;
  readonly wants?: ToolWants;
  readonly findRefs?: RefFinder;
  readonly needs?: ToolNeeds;
  readonly resultCeiling?: ToolResultCeiling;
  readonly execute: (args: Args, ctx: ToolContext) => Result | Promise<Result>;
}

/** A wanted argument is a ref in the schema, and whatever was stored by the time that the handler sees it. */
type WithWanted<Args, Wanted extends string> = {
  [Name in keyof Args]: Name extends Wanted ? unknown : Args[Name];
};

export interface StandardToolDefinition<Args, Result, Wanted extends string> extends Omit<
  ToolDefinition<WithWanted<Args, NoInfer<Wanted>>, Result>,
  'inputSchema' | 'wants'
> {
  readonly inputSchema: StandardToolSchema<Args>;
  readonly wants?: Readonly<Record<Wanted, string>>;
}

/**
 * Makes a tool for an agent or a dispatcher. `inputSchema` is JSON Schema, or a Standard Schema such as Zod's.
 *
 * @example
 * ```ts
 * import { defineTool } from '@af/agent';
 *
 * const countLines = defineTool({
 *   name: 'count_lines',
 *   description: 'Counts the lines of a text.',
 *   inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
 *   execute: ({ text }: { text: string }) => text.split('\n').length,
 * });
 * ```
 */
export function defineTool<Args, Result, Wanted extends string = never>(
  definition: StandardToolDefinition<Args, Result, Wanted>,
): Tool<WithWanted<Args, Wanted>, Result>;
export function defineTool<Args = Record<string, unknown>, Result = unknown>(
  definition: ToolDefinition<Args, Result>,
): Tool<Args, Result>;
export function defineTool(
  definition: Omit<ToolDefinition<never, unknown>, 'inputSchema'> & {
    inputSchema?: JsonSchema | StandardToolSchema;
  },
): Tool<never> {
  const owner = definition?.name ? `The tool "${definition.name}"` : 'defineTool';
  assertOptions(owner, definition, RULES, ['name', 'description', 'execute']);
  const { name, wants } = definition;
  const { inputSchema, validate } = compileSchema(name, definition.inputSchema ?? NO_ARGUMENTS);
  return Object.freeze({
    ...definition,
    inputSchema: wants ? describeWants(name, inputSchema, wants) : inputSchema,
    validate,
  });
}
