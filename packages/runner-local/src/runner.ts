import { assertOptions, queued, rule, startSession, withDefaults } from '@af/agent/internal';
import { LANGUAGES } from './languages.js';
import { DEFAULT_LIMITS, type LocalLimits } from './limits.js';
import { runProgram } from './program.js';
import type { CodeRunner } from '@af/agent';

export interface LocalCodeRunnerOptions extends Partial<LocalLimits> {
  readonly language: 'python' | 'javascript';
  /** The interpreter, such as that of a virtual environment. Default: `python3`, or the running Node. */
  readonly command?: string;
}

/**
 * Runs each program as a child process, in a fresh folder and with a scrubbed environment.
 * **It is not a sandbox:** the program can do whatever this process's user can.
 *
 * @example
 * ```ts
 * import { codeRunnerTool } from '@af/agent';
 * import { localCodeRunner } from '@af/runner-local';
 *
 * const runCode = codeRunnerTool({ runner: localCodeRunner({ language: 'python' }) });
 * ```
 */
export function localCodeRunner(options: LocalCodeRunnerOptions): CodeRunner {
  const rules = {
    language: rule.oneOf(...Object.keys(LANGUAGES)),
    command: rule.text,
    ...rule.limits(DEFAULT_LIMITS),
  };
  assertOptions('localCodeRunner', options, rules, ['language']);
  const { language: id, command, ...limits } = withDefaults(DEFAULT_LIMITS, options);
  const language = { ...LANGUAGES[id], ...(command !== undefined && { command }) };
  const run = queued(limits.maxProcesses, limits.maxQueued, (program) =>
    runProgram(program, language, limits),
  );
  return {
    id: `local-${id}`,
    language: language.name,
    instructions:
      'Env AF_STAGED_INPUTS is JSON: input name → file path. Print the answer. ' +
      'Files written to env AF_OUTPUT_DIR become artifacts. Nothing else lasts between calls.',
    start: ({ signal }) => startSession(run, signal),
  };
}
