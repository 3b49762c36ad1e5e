import { AgentError, defineTool, type Tool, type ToolWants } from '@af/agent';
import { asSchema, jsonSchema, type JSONSchema7, type ToolSet } from 'ai';

/** An AI SDK tool, as the dispatch pipeline knows it. */
export interface DeclaredTool {
  /** The user's tool, with a ref in place of each wanted argument. */
  readonly source: ToolSet[string];
  readonly tool: Tool;
  /** Turns arguments whose refs have been resolved into what the user's `execute` expects. */
  readonly toInput?: (args: Record<string, unknown>) => Promise<unknown>;
}

/** Each call brings its own `execute`. */
const UNDESCRIBED = { description: '', execute() {} };

export function declareTool(name: string, source: ToolSet[string], wants?: ToolWants): DeclaredTool {
  // The SDK has validated the input already, and may have turned it into more than JSON.
  if (!wants)
    return { source, tool: { ...defineTool({ name, ...UNDESCRIBED }), validate: (value) => ({ value }) } };

  const schema = asSchema<unknown>(source.inputSchema);
  const own = schema.jsonSchema as JSONSchema7;
  const properties = { ...own.properties };
  const takesText = new Set<string>();
  for (const argument of Object.keys(wants)) {
    const property = properties[argument];
    if (!property) {
      throw new AgentError(
        'ERR_INVALID_AGENT_INPUT',
        `wants names "${argument}", which is no argument of ${name}.`,
      );
    }
    if (allowsString(property)) takesText.add(argument);
    properties[argument] = { type: 'string', description: (property as JSONSchema7).description };
  }
  const tool = defineTool({ name, ...UNDESCRIBED, wants, inputSchema: { required: [], ...own, properties } });

  return {
    source: { ...source, inputSchema: jsonSchema(tool.inputSchema) },
    tool,
    async toInput(args) {
      const input = { ...args };
      for (const argument of Object.keys(wants)) {
        if (argument in input) input[argument] = convert(input[argument], takesText.has(argument));
      }
      const checked = (await schema.validate?.(input)) ?? { success: true, value: input };
      if (checked.success) return checked.value;
      throw new Error(`${name} did not run: the data does not fit its schema. ${checked.error.message}`);
    },
  };
}

function allowsString(property: JSONSchema7 | boolean): boolean {
  if (typeof property === 'boolean') return false;
  return [property.type].flat().includes('string') || (property.anyOf ?? []).some(allowsString);
}

/** A placed result is stored as its JSON text, and a tool that took rows inline still expects rows. */
function convert(data: unknown, takesText: boolean): unknown {
  if (data instanceof Uint8Array) return data;
  if (takesText) return typeof data === 'string' ? data : JSON.stringify(data);
  try {
    return typeof data === 'string' ? JSON.parse(data) : data;
  } catch {
    // The tool's own schema says what is wrong with it.
    return data;
  }
}
