import { Validator, type OutputUnit } from '@cfworker/json-schema';
import { isRecord } from './checks.js';
import { copyJson } from './copy-json.js';
import { pointerKeys } from './json-pointer.js';
import { unicodePattern } from './pattern.js';
import type { StandardSchemaV1 } from '@standard-schema/spec';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** Makes the function that lists what is wrong with a plain JSON value. */
export function jsonSchemaCheck(schema: JsonSchema): (value: unknown) => StandardSchemaV1.Issue[] {
  let validator: Validator | undefined;
  return (value) => {
    validator ??= new Validator(withUnicodePatterns(schema), '2020-12');
    return innermost(validator.validate(value).errors).map(toIssue);
  };
}

/** The same as a Standard Schema's `validate`. It gives a copy: a handler may change its arguments, which history holds. */
export function jsonSchemaValidator(
  schema: JsonSchema,
): (given: unknown) => StandardSchemaV1.Result<unknown> {
  const check = jsonSchemaCheck(schema);
  return (given) => {
    const value = copyJson(given);
    const issues = check(value);
    return issues.length > 0 ? { issues } : { value };
  };
}

/**
 * A copy, since the validator writes into its schema. A pattern in another language's syntax judges nothing here: the
 * tool that it came with, which is written in that language, applies it.
 */
function withUnicodePatterns(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) => {
    if (key === 'pattern' && typeof value === 'string') return unicodePattern(value);
    if (key !== 'patternProperties' || !isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([pattern, member]) => {
        const respelled = unicodePattern(pattern);
        return respelled === undefined ? ['', true] : [respelled, member];
      }),
    );
  }) as JsonSchema;
}

/** The validator reports a fault at every level above it too. */
function innermost(errors: OutputUnit[]): OutputUnit[] {
  const isInside = (inner: OutputUnit | undefined, outer: OutputUnit): boolean =>
    inner?.keywordLocation.startsWith(`${outer.keywordLocation}/`) ?? false;
  return errors.filter((error, index) => !isInside(errors[index + 1], error));
}

function toIssue({ error, instanceLocation }: OutputUnit): StandardSchemaV1.Issue {
  // The location is a JSON Pointer in a URI's fragment.
  return { message: error, path: pointerKeys(decodeURI(instanceLocation)) };
}
