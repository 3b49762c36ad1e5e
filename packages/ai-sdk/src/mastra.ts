/**
 * Mastra accepts the AI SDK's tools, but calls `toModelOutput` with other arguments and has guards of its own. The
 * model would read `null`, and a ref or a script would pass those guards.
 */
import { refuse } from '@af/agent/internal';

const MASTRA_TOOL = Symbol.for('mastra.core.tool.Tool');
const REFUSAL =
  'withArtifacts does not work in Mastra. Give the agent its tools unwrapped, and add the input processor from docs/frameworks.md.';

export function refuseMastraTools(tools: object): void {
  if (Object.values(tools).some((tool) => MASTRA_TOOL in Object(tool))) refuse(REFUSAL);
}

/** A tool of the AI SDK learns only from the options of its call that Mastra runs it. */
export function refuseMastraCall(options: object): void {
  if ('requestContext' in options && 'outputWriter' in options) refuse(REFUSAL);
}
