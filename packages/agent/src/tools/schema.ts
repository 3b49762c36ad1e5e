import { Validator, type OutputUnit } from '@cfworker/json-schema';
import { isRecord, refuse } from '../checks.js';
import { copyJson } from '../content/copy-json.js';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { CheckedTool, JsonSchema } from './tool.js';

/** A Standard Schema that can describe itself as JSON Schema, as those of Zod 4.2 and ArkType can. */
export type StandardToolSchema<Output = unknown> = StandardSchemaV1<unknown, Output> &
  StandardJSONSchemaV1<unknown, Output>;

type Checked = Pick<CheckedTool, 'inputSchema' | 'validate'>;

export function compileSchema(toolName: string, schema: JsonSchema | StandardToolSchema): Checked {
  if (isStandard(schema)) return fromStandard(toolName, schema['~standard']);
  if (!isRecord(schema)) refuse(`The inputSchema of ${toolName} must be a JSON Schema or a Standard Schema.`);
  return { inputSchema: schema, validate: jsonSchemaValidator(schema) };
}

function isStandard(schema: unknown): schema is StandardToolSchema {
  return '~standard' in Object(schema);
}

function fromStandard(toolName: string, standard: StandardToolSchema['~standard']): Checked {
  if (!standard.jsonSchema) {
    refuse(
      `The inputSchema of ${toolName} cannot be written as JSON Schema. Use Zod 4.2 or later, or JSON Schema.`,
    );
  }
  // The model pays for every key, and `$schema` tells it nothing.
  const { $schema, ...inputSchema } = standard.jsonSchema.input({ target: 'draft-07' });
  return {
    inputSchema: { required: [], ...inputSchema },
    validate: (args) => standard.validate(copyJson(args)),
  };
}

/** It works on copies: a handler may change its arguments, which history holds, and the validator writes into its schema. */
export function jsonSchemaValidator(schema: JsonSchema): CheckedTool['validate'] {
  let validator: Validator | undefined;
  return (args) => {
    const value = copyJson(args);
    validator ??= new Validator(copyJson(schema), '2020-12');
    const { valid, errors } = validator.validate(value);
    return valid ? { value } : { issues: innermost(errors).map(toIssue) };
  };
}

/** The validator reports a fault at every level above it too. */
function innermost(errors: OutputUnit[]): OutputUnit[] {
  const isInside = (inner: OutputUnit | undefined, outer: OutputUnit): boolean =>
    inner?.keywordLocation.startsWith(`${outer.keywordLocation}/`) ?? false;
  return errors.filter((error, index) => !isInside(errors[index + 1], error));
}

function toIssue({ error, instanceLocation }: OutputUnit): StandardSchemaV1.Issue {
  return { message: error, path: instanceLocation.split('/').slice(1) };
}
