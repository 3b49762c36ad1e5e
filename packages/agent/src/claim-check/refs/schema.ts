import { isRecord } from '../../base/checks.js';
import { pointerKeys } from '../../base/json-pointer.js';
import { unicodePattern } from '../../base/pattern.js';
import type { JsonSchema } from '../../base/json-schema.js';
import type { ArgumentPath } from '../../vocabulary/tools.js';

/** What a tool's schema asks for at one place in its arguments. */
export interface Expectation {
  /** JSON Schema's names, without `null`, and with `integer` as `number`. Empty if nothing is certain. */
  readonly types: ReadonlySet<string>;
  readonly takesNull: boolean;
  /** Every string that it takes is base64. */
  readonly isBase64: boolean;
}

/** What a placeholder inside a longer string asks for. */
export const TEXT_EXPECTED: Expectation = { types: new Set(['string']), takesNull: false, isBase64: false };

/** A copy of the schema's top-level properties. */
export function propertiesOf({ properties }: JsonSchema): Record<string, unknown> {
  return { ...(isRecord(properties) ? properties : {}) };
}

export function expectationAt(root: JsonSchema, path: ArgumentPath): Expectation {
  let candidates = branchesOf(root, root);
  for (const key of path) {
    candidates = candidates.flatMap((schema) => branchesOf(memberSchema(schema, String(key)), root));
  }
  const types = candidates.flatMap(({ type }) => [type].flat()).filter((type) => typeof type === 'string');
  return {
    types: new Set(
      types.filter((type) => type !== 'null').map((type) => (type === 'integer' ? 'number' : type)),
    ),
    takesNull: types.length === 0 || types.includes('null'),
    isBase64:
      candidates.some(saysBase64) &&
      candidates.filter(({ type }) => [type].flat().includes('string')).every(saysBase64),
  };
}

function saysBase64({ contentEncoding, format }: JsonSchema): boolean {
  return contentEncoding === 'base64' || format === 'byte' || format === 'base64';
}

/** The schema itself, and each that it refers to or combines. */
function branchesOf(schema: unknown, root: JsonSchema, seen = new Set<unknown>()): JsonSchema[] {
  if (!isRecord(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const others = [referredTo(schema.$ref, root), schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...others.flatMap((other) => branchesOf(other, root, seen))];
}

function referredTo(reference: unknown, root: JsonSchema): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
  return pointerKeys(reference).reduce<unknown>(ownMember, root);
}

function memberSchema(schema: JsonSchema, key: string): unknown {
  const { properties, additionalProperties, prefixItems, items } = schema;
  const tuple = Array.isArray(items) ? items : prefixItems;
  const element = /^\d+$/.test(key) ? (ownMember(tuple, key) ?? items) : undefined;
  return (
    ownMember(properties, key) ??
    element ??
    matchingSchema(schema.patternProperties, key) ??
    additionalProperties
  );
}

function matchingSchema(byPattern: unknown, key: string): unknown {
  return Object.entries(isRecord(byPattern) ? byPattern : {}).find(([pattern]) => matches(pattern, key))?.[1];
}

function matches(pattern: string, key: string): boolean {
  const respelled = unicodePattern(pattern);
  return respelled !== undefined && new RegExp(respelled, 'u').test(key);
}

function ownMember(holder: unknown, key: string): unknown {
  return Object.hasOwn(Object(holder) as object, key) ? (holder as Record<string, unknown>)[key] : undefined;
}
