import { isRecord, refuse } from '../../base/checks.js';
import { propertiesOf } from './schema.js';
import type { JsonSchema } from '../../base/json-schema.js';
import type { ToolWants } from '../../vocabulary/tools.js';

/**
 * The schema as the model sees it: each wanted argument says which kind it takes. One is optional only where the
 * schema has a `required` list that leaves it out.
 */
export function describeWants(toolName: string, schema: JsonSchema, wants: ToolWants): JsonSchema {
  if (!isRecord(wants)) refuse(`The wants of ${toolName} must map argument names to kinds.`);
  const properties = propertiesOf(schema);
  for (const [argument, kind] of Object.entries(wants)) {
    const property = properties[argument];
    if (typeof kind !== 'string' || kind.trim() === '') {
      refuse(`${toolName} wants "${argument}" without a kind. Name one, such as "dataset/rows".`);
    }
    if (!isRecord(property) || property.type !== 'string') {
      refuse(
        `${toolName} wants "${argument}", so its inputSchema needs a property "${argument}" of type "string".`,
      );
    }
    const note = `art_ ref of kind ${kind}`;
    const description = typeof property.description === 'string' ? `${property.description} (${note})` : note;
    properties[argument] = { ...property, description };
  }
  return { ...schema, properties, required: schema.required ?? Object.keys(wants) };
}
