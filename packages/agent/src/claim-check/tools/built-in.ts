import { isRecord } from '../../base/checks.js';
import { jsonSchemaValidator, type JsonSchema } from '../../base/json-schema.js';
import { invalidArguments } from '../../text/issues.js';
import type { ToolSpec } from '../../vocabulary/tools.js';
import type { HostSettings } from '../options.js';
import type { ScriptReach } from '../scripts/host.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { CallIdentity } from '../scoped/put.js';

export interface BuiltInContext {
  readonly scoped: ScopedStore;
  readonly call: CallIdentity;
  /** The longest answer that the model may be given. */
  readonly maxAnswerChars: number;
  /** With `history`: the most that a page may cost, so that there is room for it in the next request. */
  readonly maxPageTokens?: number;
  readonly showsImages: boolean;
  readonly builtInNames: readonly string[];
  /** Present if the host lets a script call its tools. */
  readonly reach?: ScriptReach;
}

/** One of the claim check's own tools. It throws what the model should read. */
export interface BuiltInTool {
  readonly spec: ToolSpec;
  /** Its result is new data, and is placed like any tool's. The other tools answer within their limits. */
  readonly makesData?: true;
  /** What the description adds for one host. `false` if that host is not to offer the tool. */
  describeFor?(host: HostSettings): string | false;
  perform(args: Record<string, unknown>, context: BuiltInContext): Promise<CallOutcome>;
}

/** A model may send anything, or nothing, as a call's arguments. */
export function argumentsOf(toolName: string, given: unknown): Record<string, unknown> {
  const args = given ?? {};
  if (!isRecord(args)) throw new Error(`${toolName} did not run: its arguments must be one JSON object.`);
  return args;
}

const validators = new WeakMap<JsonSchema, ReturnType<typeof jsonSchemaValidator>>();

/** Throws what the model should read, unless the arguments fit the schema. */
export function checkArguments(toolName: string, schema: JsonSchema, args: unknown): void {
  if (!validators.has(schema)) validators.set(schema, jsonSchemaValidator(schema));
  const { issues } = validators.get(schema)!(args);
  if (issues) throw invalidArguments(toolName, issues);
}

/** Makes the check of a built-in tool's arguments. It drops nulls, which some models send for all that is optional. */
export function argumentCheck<Args>(toolName: string, schema: JsonSchema): (args: object) => Args {
  const validate = jsonSchemaValidator(schema);
  return (args) => {
    const checked = validate(Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null)));
    if (checked.issues) throw invalidArguments(toolName, checked.issues);
    return checked.value as Args;
  };
}
