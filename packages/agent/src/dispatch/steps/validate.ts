import { isRecord } from '../../checks.js';
import { shorten } from '../../content/cut.js';
import { checkClaim } from '../redeem.js';
import { isBuiltIn, type ActiveCall, type BuiltInTool } from '../types.js';
import { claimsOf } from './wants.js';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Tool } from '../../tools/tool.js';

const MAX_ISSUES = 5;

export function findTool({ name, setup }: ActiveCall): Tool | BuiltInTool {
  const tool = setup.tools.get(name);
  const first = setup.withheld?.get(name);
  if (first) throw new Error(`${name} did not run. ${first}`);
  if (tool) return tool;
  throw new Error(`There is no tool "${shorten(name, 80)}". Call only the tools that you were given.`);
}

/** Step 1. Resolves to the arguments as the tool's schema converts them. */
export async function validateArguments(
  call: ActiveCall,
  tool: Tool | BuiltInTool,
  given: unknown,
): Promise<Record<string, unknown>> {
  const args = given ?? {};
  if (!isRecord(args)) throw new Error(`${call.name} did not run: its arguments must be one JSON object.`);
  const checked = await tool.validate(args);
  if (!checked.issues) return checked.value as Record<string, unknown>;

  // Where a ref is missing, the refs that would work say more than the schema does.
  const claims = isBuiltIn(tool) ? tool.claims(args) : claimsOf(tool, args);
  const notARef = claims.find(({ ref }) => typeof ref !== 'string');
  if (notARef) await checkClaim(call, notARef);
  throw new Error(
    `${call.name} did not run:\n${checked.issues.slice(0, MAX_ISSUES).map(describe).join('\n')}`,
  );
}

function describe({ message, path = [] }: StandardSchemaV1.Issue): string {
  const place = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return shorten(place ? `${place}: ${message}` : message, 300);
}
