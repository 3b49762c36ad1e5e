import { isRecord } from '../../base/checks.js';
import { jsonSchemaValidator, type JsonSchema } from '../../base/json-schema.js';
import { invalidArguments } from '../../text/issues.js';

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
