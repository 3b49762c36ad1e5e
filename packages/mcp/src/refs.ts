import { defineTool, type ArgumentPath, type Tool, type ToolDefinition } from '@af/agent';
import { isArtifactRef } from '@af/artifacts-core';

/** A tool of an MCP server. The server validates the arguments itself, once the payloads are in them. */
export function remoteTool(definition: ToolDefinition<Record<string, unknown>, unknown>): Tool {
  return { ...defineTool(definition), validate: (value) => ({ value }) };
}

/** Where a string is exactly a ref, at any depth. */
export function findRefs(value: unknown, path: ArgumentPath = []): ArgumentPath[] {
  if (isArtifactRef(value)) return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => findRefs(member, [...path, key]));
}

/** The arguments as the pipeline resolved them, with each payload as the text that a string argument needs. */
export function withPayloadsAsText(toolName: string, given: unknown, resolved: unknown): unknown {
  if (isArtifactRef(given)) {
    if (!(resolved instanceof Uint8Array))
      return typeof resolved === 'string' ? resolved : JSON.stringify(resolved);
    throw new Error(`${toolName} did not run: ${given} is binary, and a string argument takes only text.`);
  }
  if (typeof given !== 'object' || given === null) return given;
  const members = Object.entries(given).map(([key, member]): [string, unknown] => [
    key,
    withPayloadsAsText(toolName, member, (resolved as Record<string, unknown>)[key]),
  ]);
  return Array.isArray(given) ? members.map(([, member]) => member) : Object.fromEntries(members);
}
