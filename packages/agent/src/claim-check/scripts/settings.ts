import { rule, withDefaults } from '../../base/options.js';
import type { HostTool } from '../refs/host-tool.js';

export const RUN_SCRIPT_TOOL_NAME = 'run_script';

export interface ScriptOptions {
  /** The host's tools that a script may call. */
  readonly tools: readonly string[] | 'all';
  /** The most calls in one script. Default: 1,000. */
  readonly maxCalls?: number;
  /** How many run at once. The others wait. Default: 8. */
  readonly concurrency?: number;
  /** For the whole script, apart from the time that a person takes. Default: five minutes. */
  readonly timeoutMs?: number;
  /** For a model that has the scripts of several claim checks. Default: `run_script`. */
  readonly name?: string;
}

export type ScriptSettings = Required<ScriptOptions>;

export const SCRIPTS_RULE = rule.group(
  {
    tools: rule.such(
      (tools) => tools === 'all' || (Array.isArray(tools) && tools.every((name) => typeof name === 'string')),
      "must be 'all', or an array of tool names",
    ),
    maxCalls: rule.count(),
    concurrency: rule.count(),
    timeoutMs: rule.milliseconds,
    name: rule.text,
  },
  ['tools'],
);

export function scriptSettings(options: ScriptOptions): ScriptSettings {
  const defaults = {
    tools: [],
    maxCalls: 1000,
    concurrency: 8,
    timeoutMs: 300_000,
    name: RUN_SCRIPT_TOOL_NAME,
  };
  return withDefaults<ScriptSettings, ScriptOptions>(defaults, options);
}

export function toolsInReach({ tools: allowed }: ScriptOptions, tools: readonly HostTool[]): HostTool[] {
  return tools.filter(
    ({ name, isDirectOnly }) => !isDirectOnly && (allowed === 'all' || allowed.includes(name)),
  );
}
