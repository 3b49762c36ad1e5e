/**
 * A vendor holds the model to a tool's schema, so a ref cannot stand where an array or an object must. A union of both
 * would do, but Gemini on Vertex rejects one. So `rows` gets a second argument beside it, `rows_ref`, which the tool never sees.
 */
import { isArtifactRef } from '@af/artifacts-core';
import { expectationAt, propertiesOf } from './schema.js';
import type { JsonSchema } from '../../base/json-schema.js';
import type { Arguments } from './arguments.js';
import type { HostTool } from './host-tool.js';

export const REF_ARGUMENT_SUFFIX = '_ref';

/** Anthropic refuses a tool that has a longer name for an argument. */
const MAX_NAME_CHARS = 64;

/** The schema with its ref arguments. It is the same object if it needs none. */
export function withRefArguments(schema: JsonSchema): JsonSchema {
  const names = namesThatNeedOne(schema);
  if (names.length === 0) return schema;
  const { required } = schema;
  const isRequired = (name: string): boolean => Array.isArray(required) && required.includes(name);
  const properties = propertiesOf(schema);
  for (const name of names) {
    const description = `An art_ ref, in place of ${name}.${isRequired(name) ? ' Give one of the two.' : ''}`;
    properties[name + REF_ARGUMENT_SUFFIX] = { type: 'string', description };
  }
  return {
    ...schema,
    properties,
    ...(Array.isArray(required) && { required: required.filter((name: string) => !names.includes(name)) }),
  };
}

/** The arguments with each `rows_ref` moved to `rows`. They are the same object if they have none. */
export function foldRefArguments(
  { name: toolName, inputSchema = {} }: HostTool,
  given: Arguments,
): Arguments {
  if (!Object.keys(given).some((key) => key.endsWith(REF_ARGUMENT_SUFFIX))) return given;
  let args = given;
  for (const name of namesThatNeedOne(inputSchema)) {
    const refName = name + REF_ARGUMENT_SUFFIX;
    if (!(refName in args)) continue;
    const { [refName]: ref, ...others } = args;
    args = others;
    // Some models fill in every optional argument.
    if (ref === null || ref === undefined || ref === '') continue;
    if (others[name] !== null && others[name] !== undefined) {
      throw new Error(`${toolName} did not run: it got both "${name}" and "${refName}". Give only one.`);
    }
    if (typeof ref !== 'string' || !isArtifactRef(ref.replace(/^\{\{ ?|#.*| ?\}\}$/gs, ''))) {
      throw new Error(
        `${toolName} did not run: "${refName}" must be exactly an art_ ref, or a part such as art_…#/rows. A value goes in "${name}".`,
      );
    }
    args = { ...others, [name]: ref };
  }
  return args;
}

function namesThatNeedOne(schema: JsonSchema): string[] {
  const names = Object.keys(propertiesOf(schema));
  return names.filter((name) => {
    const refName = name + REF_ARGUMENT_SUFFIX;
    const { types } = expectationAt(schema, [name]);
    const takesNoString = !types.has('string') && (types.has('array') || types.has('object'));
    return takesNoString && !names.includes(refName) && refName.length <= MAX_NAME_CHARS;
  });
}
