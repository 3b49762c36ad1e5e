import { isRecord, refuse } from '../../base/checks.js';
import { withRefArguments } from './ref-argument.js';
import { propertiesOf } from './schema.js';
import { describeWants } from './wants-schema.js';
import type { JsonSchema } from '../../base/json-schema.js';
import type { ToolSpec, ToolWants } from '../../vocabulary/tools.js';
import type { HostTool } from './host-tool.js';

/** The tool with a schema that lets the model pass refs wherever the tool takes them. */
export function offer(tool: HostTool & ToolSpec, passesRefs: boolean): ToolSpec {
  const { name, description, inputSchema, wants } = tool;
  if (wants) return { name, description, inputSchema: withWantedAsRefs(name, inputSchema, wants) };
  return { name, description, inputSchema: passesRefs ? withRefArguments(inputSchema) : inputSchema };
}

/** Each wanted argument becomes a string that says which kind of ref it takes. */
function withWantedAsRefs(toolName: string, schema: JsonSchema, wants: ToolWants): JsonSchema {
  const properties = propertiesOf(schema);
  for (const argument of Object.keys(wants)) {
    const property = properties[argument];
    if (!property) refuse(`wants names "${argument}", which is no argument of ${toolName}.`);
    properties[argument] = {
      type: 'string',
      description: isRecord(property) ? property.description : undefined,
    };
  }
  return describeWants(toolName, { required: [], ...schema, properties }, wants);
}
