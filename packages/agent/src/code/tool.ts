import { refuse } from '../base/checks.js';
import { assertOptions, rule } from '../base/options.js';
import { describeFailure, describeSuccess, storeOutputs } from '../claim-check/code/report.js';
import { runOnce } from '../runner/run-once.js';
import { DEFAULT_CODE_TIMEOUT_MS, type CodeInput, type CodeRunner } from '../runner/runner.js';
import { payloadBody } from '../text/payload.js';
import { defineTool } from '../tools/define.js';
import { INPUT_LIST, validateWithInputs } from './inputs.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { Tool } from '../tools/tool.js';
import type { ToolWants } from '../vocabulary/tools.js';

export interface CodeRunnerToolOptions {
  readonly runner: CodeRunner;
  /** Input name → kind. Without it, the tool takes `inputs`: any names, and refs of any kind. */
  readonly wants?: ToolWants;
  /** Default: `run_code`. */
  readonly name?: string;
  /** Default: 30 seconds. */
  readonly timeoutMs?: number;
}

type Arguments = { code: string; inputs?: Record<string, unknown> } & Record<string, unknown>;

const STRING = { type: 'string' };
const RULES = {
  runner: rule.having('start', 'must be a code runner, such as localCodeRunner()'),
  wants: rule.any,
  name: rule.text,
  timeoutMs: rule.milliseconds,
};

/**
 * A tool that runs the model's code. Data goes in as staged files and comes out as artifacts.
 *
 * @example
 * ```ts
 * import { codeRunnerTool } from '@af/agent';
 * import { duckdbRunner } from '@af/runner-duckdb';
 *
 * const sql = codeRunnerTool({ runner: duckdbRunner(), name: 'sql' });
 * ```
 */
export function codeRunnerTool(options: CodeRunnerToolOptions): Tool {
  assertOptions('codeRunnerTool', options, RULES, ['runner']);
  const { runner, wants, name = 'run_code', timeoutMs = DEFAULT_CODE_TIMEOUT_MS } = options;
  if (wants && 'code' in wants)
    refuse(`${name} cannot want "code", which holds the program. Rename that input.`);
  const wanted = Object.keys(wants ?? {});
  const inputProperties = wants
    ? Object.fromEntries(wanted.map((input) => [input, STRING]))
    : { inputs: INPUT_LIST };

  const tool = defineTool<Arguments>({
    name,
    description: `Run ${runner.language}, for at most ${timeoutMs / 1000} s. ${runner.instructions}`,
    inputSchema: {
      type: 'object',
      properties: { code: STRING, ...inputProperties },
      required: ['code', ...wanted],
    },
    ...(wants
      ? { wants }
      : { findRefs: ({ inputs }) => Object.keys(inputs ?? {}).map((input) => ['inputs', input]) }),

    async execute(args, ctx) {
      const inputs = wants
        ? wanted.map((input) => toInput(input, args[input], ctx.wanted![input]!))
        : Object.entries(args.inputs ?? {}).map(([input, data]) =>
            toInput(input, data, ctx.wanted![`inputs.${input}`]!),
          );
      const result = await runOnce(runner, inputs, { code: args.code, timeoutMs, signal: ctx.signal });
      const files = await storeOutputs(result.artifacts ?? [], {
        artifacts: ctx.hasArtifacts ? ctx.artifacts : undefined,
        parents: Object.values(ctx.wanted ?? {}),
        signal: ctx.signal,
      });
      if (!result.ok) throw new Error(describeFailure(name, result, files));
      return describeSuccess(result, files);
    },
  });
  return wants ? tool : Object.freeze({ ...tool, validate: validateWithInputs(tool.validate) });
}

function toInput(name: string, data: unknown, { kind, mediaType }: ArtifactMeta): CodeInput {
  const body = payloadBody(data);
  // A JSON value is staged as JSON, whatever its artifact is called.
  if (body !== data) return { name, data: body, mediaType: 'application/json' };
  const extension = /^file\/([a-z0-9]{1,16})$/.exec(kind)?.[1];
  return { name, data: body, mediaType, ...(extension && { extension }) };
}
