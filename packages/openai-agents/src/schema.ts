import type { JsonSchema } from '@af/agent';
import type { SdkTool } from './call.js';

type Node = { required?: string[]; properties?: Record<string, { default?: unknown; anyOf?: JsonSchema[] }> };

/**
 * What to check of a tool's arguments once `rows_ref` has changed its schema, so that the vendor no longer enforces it.
 * The SDK makes an optional property required and nullable, so such a one may be absent. A ref's rows may have more fields.
 */
export function schemaToCheck({ parameters, strict }: SdkTool, hasRefs: boolean): JsonSchema {
  if (!strict) return { required: parameters.required ?? [] };
  const loosened = JSON.parse(JSON.stringify(parameters), (_key, node: Node | null) => {
    if (!node?.properties || !Array.isArray(node.required)) return node;
    const required = node.required.filter((name) => {
      const { default: fallback, anyOf } = node.properties?.[name] ?? {};
      return fallback === undefined && !anyOf?.some(({ type }) => type === 'null');
    });
    return { ...node, required, ...(hasRefs && { additionalProperties: true }) };
  }) as JsonSchema;
  return { ...loosened, additionalProperties: false };
}
