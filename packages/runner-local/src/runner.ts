import { checkLimits, createQueue } from '@af/agent/runner';
import { LANGUAGES } from './languages.js';
import { DEFAULT_LIMITS, type LocalLimits } from './limits.js';
import { LocalSession } from './session.js';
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
  const { language: id, command, ...given } = { ...options };
  if (!Object.hasOwn(LANGUAGES, id)) {
    throw new TypeError("localCodeRunner needs a language: 'python' or 'javascript'.");
  }
  const language = { ...LANGUAGES[id], ...(command !== undefined && { command }) };
  const limits = checkLimits('localCodeRunner', given, DEFAULT_LIMITS);
  const queue = createQueue({ capacity: limits.maxProcesses, maxQueued: limits.maxQueued });
  return {
    id: `local-${id}`,
    language: language.name,
    instructions:
      'Env AF_STAGED_INPUTS is JSON: input name → file path. Print the answer. ' +
      'Files written to env AF_OUTPUT_DIR become artifacts. Nothing else lasts between calls.',
    async start({ signal }) {
      signal?.throwIfAborted();
      return new LocalSession(queue, language, limits);
    },
  };
}
