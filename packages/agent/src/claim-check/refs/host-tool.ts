import type { JsonSchema } from '../../base/json-schema.js';
import type { RefFinder, ToolWants } from '../../vocabulary/tools.js';

/** What the claim check needs to know of one of the host's tools. */
export interface HostTool {
  readonly name: string;
  /** The tool's own JSON Schema. */
  readonly inputSchema?: JsonSchema;
  readonly wants?: ToolWants;
  readonly findRefs?: RefFinder;
  /**
   * The host asks a guard or a person about a call before its refs can be resolved. A ref would hide the value from
   * them, so such a tool takes none unless the claim check's `tools` option allows it.
   */
  readonly isGuardedFirst?: boolean;
  /** The host has no way to run it for a script, so it is never in a script's reach. */
  readonly isDirectOnly?: boolean;
  /** It takes no refs, as one that `isGuardedFirst`, but a script may call it. */
  readonly takesNoRefs?: boolean;
  /** It changes nothing, so the model need not learn that an aborted script had called it. */
  readonly isReadOnly?: boolean;
}

/** Whether the tool says for itself which of its arguments are refs. */
export function declaresRefs({ wants, findRefs }: HostTool): boolean {
  return wants !== undefined || findRefs !== undefined;
}

export function toolsThatWant(tools: readonly HostTool[], kind: string): string[] {
  return tools.filter(({ wants = {} }) => Object.values(wants).includes(kind)).map(({ name }) => name);
}
