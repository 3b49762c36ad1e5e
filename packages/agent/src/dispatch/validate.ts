import { wantedClaims } from '../claim-check/refs/wants.js';
import { shorten } from '../text/cut.js';
import { invalidArguments } from '../text/issues.js';
import { checkRef, type CallContext } from './context.js';
import type { Arguments } from '../claim-check/refs/arguments.js';
import type { Tool } from '../tools/tool.js';

/** The tool that a call names, or `undefined` for one of the claim check's own. */
export function findTool({ setup, call: { name } }: CallContext): Tool | undefined {
  const firstStep = setup.withheld?.get(name);
  if (firstStep) throw new Error(`${name} did not run. ${firstStep}`);
  const isNamed = (tool: { name: string }): boolean => tool.name === name;
  const tool = setup.tools.find(isNamed) ?? setup.internalTools.find(isNamed);
  if (tool || setup.claimCheck?.tools.some(isNamed)) return tool;
  throw new Error(`There is no tool "${shorten(name, 80)}". Call only the tools that you were given.`);
}

/** Resolves to a copy of the arguments, as the tool's schema converts them. A built-in tool checks its own as it runs. */
export async function validateArguments(context: CallContext, args: Arguments): Promise<Arguments> {
  const tool = findTool(context);
  if (!tool) return structuredClone(args);
  const checked = await tool.validate(args);
  if (!checked.issues) return checked.value as Arguments;

  // Where a ref is missing, the refs that would work say more than the schema does.
  const notARef = wantedClaims(tool, args).find(({ ref }) => typeof ref !== 'string');
  if (notARef) await checkRef(context, notARef);
  throw invalidArguments(tool.name, checked.issues);
}
