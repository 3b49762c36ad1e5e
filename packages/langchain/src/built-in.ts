import { tool, type StructuredToolInterface } from '@langchain/core/tools';
import type { ToolSpec } from '@af/agent';

/** With no `run` it only describes the tool: each call gets one of its own, which knows the scope. */
export function builtInTool(
  { name, description, inputSchema }: ToolSpec,
  run: (args: unknown) => Promise<unknown> = () =>
    Promise.reject(new Error(`Only af's middleware runs ${name}.`)),
): StructuredToolInterface {
  return tool(run, { name, description, schema: inputSchema });
}

/** A middleware first sees the agent's tools in a request. LangChain would say only that a tool was modified. */
export function refuseTakenNames(
  builtIns: readonly { name: string }[],
  offered: readonly { name?: unknown }[],
): void {
  const taken = builtIns.find(({ name }) => offered.filter((tool) => tool.name === name).length > 1);
  if (taken) throw new Error(`af adds ${taken.name} itself. Rename your tool.`);
}
