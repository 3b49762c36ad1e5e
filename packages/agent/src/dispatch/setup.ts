import { presentTool } from '../built-ins/present.js';
import { readArtifactTool } from '../built-ins/read-artifact.js';
import { checkCount, checkOptions, refuse } from '../checks.js';
import type { ToolMiddleware } from '../tools/middleware.js';
import type { Tool, ToolSpec } from '../tools/tool.js';
import type { BuiltInTool, DispatchArtifacts, DispatcherOptions, Setup } from './types.js';

/** Checks the options, and adds the built-in tools that they call for to the host's own. */
export function createSetup(options: DispatcherOptions, hostBuiltIns: readonly BuiltInTool[] = []): Setup {
  checkDispatchOptions(options);
  options.middleware?.forEach(checkMiddleware);
  const builtIns = builtInsFor(options);
  return {
    ...options,
    tools: indexTools(options, [...builtIns, ...hostBuiltIns]),
    takersOfAnyRef: [...options.tools.filter((tool) => tool.findRefs), ...builtIns].map(({ name }) => name),
    canPause: true,
  };
}

export function specsOf({ tools }: Setup): ToolSpec[] {
  return Array.from(tools.values(), ({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
}

export function checkDispatchOptions({
  artifacts,
  credentials,
  maxToolResultChars,
}: Partial<DispatcherOptions>): void {
  if (artifacts !== undefined) checkArtifacts(artifacts);
  if (maxToolResultChars !== undefined) checkCount('maxToolResultChars', maxToolResultChars);
  if (credentials !== undefined && typeof credentials?.getCredential !== 'function') {
    refuse('credentials must be an object with a getCredential function.');
  }
}

function checkArtifacts({ store, placement }: DispatchArtifacts): void {
  if (typeof store?.put !== 'function')
    refuse('artifacts needs a store, such as { store: inMemoryArtifacts() }.');
  if (placement === undefined) return;
  checkOptions('placement', placement, ['maxInlineChars', 'previewChars', 'read']);
  checkCount('placement.maxInlineChars', placement.maxInlineChars, 0);
  checkCount('placement.previewChars', placement.previewChars ?? 0, 0);
}

function checkMiddleware(middleware: ToolMiddleware): void {
  if (typeof middleware?.name !== 'string' || !(middleware.onToolCall || middleware.onToolResult)) {
    refuse('Middleware needs a name, and onToolCall or onToolResult.');
  }
}

function builtInsFor({ artifacts, maxToolResultChars, present = true }: DispatcherOptions): BuiltInTool[] {
  if (!artifacts) return [];
  const { placement } = artifacts;
  const reads = placement && placement.read !== false;
  return [
    ...(reads ? [readArtifactTool(placement, maxToolResultChars)] : []),
    ...(present ? [presentTool] : []),
  ];
}

function indexTools({ tools, artifacts }: DispatcherOptions, builtIns: BuiltInTool[]): Setup['tools'] {
  const byName = new Map<string, Tool | BuiltInTool>();
  for (const tool of tools) {
    if (typeof tool?.validate !== 'function')
      refuse('Make each tool with defineTool({ name, description, execute }).');
    if (byName.has(tool.name)) refuse(`Two tools are named "${tool.name}". Rename one.`);
    if (tool.wants && !artifacts) {
      refuse(
        `${tool.name} wants artifacts, but there is no store. Give one as artifacts, as in Agent.create({ artifacts }).`,
      );
    }
    byName.set(tool.name, tool);
  }
  for (const builtIn of builtIns) {
    if (byName.has(builtIn.name))
      refuse(`The name "${builtIn.name}" is reserved for a built-in tool. Rename yours.`);
    byName.set(builtIn.name, builtIn);
  }
  return byName;
}
