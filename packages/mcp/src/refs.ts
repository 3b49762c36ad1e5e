import { defineTool, type ArgumentPath, type Tool, type ToolContext, type ToolDefinition } from '@af/agent';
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

/** So many characters of a ref cannot match another by chance. */
const TELLING_CHARS = 16;
/** A whole JSON string that holds something like a ref, and at most a scheme, spaces or quotes beside it. */
const SLIP =
  /(?<=[:,[])"(?:[ `'<[]|\\[nrt"]){0,4}(?:artifact:\/\/)?art_\w{12,30}(?:[ `'>\].]|\\[nrt"]){0,4}"(?=[,\]}])/g;

/** Throws for a string that is a live ref with a slip in it. A server would take that for the content itself. */
export async function refuseSlips(
  toolName: string,
  args: unknown,
  { artifacts }: ToolContext,
): Promise<void> {
  const slips = Array.from(JSON.stringify(args).matchAll(SLIP)).filter(
    ([whole]) => !isArtifactRef(whole.slice(1, -1)),
  );
  if (slips.length === 0) return;
  for (const { ref } of (await artifacts.list({ limit: 1000 })).artifacts) {
    if (!slips.some(([whole]) => whole.includes(ref.slice(0, TELLING_CHARS)))) continue;
    throw new Error(
      `${toolName} did not run: an argument is nearly ${ref}. Pass exactly that, with nothing around it.`,
    );
  }
}
