import { LRUCache } from 'lru-cache';
import { orAbort } from '../../base/abort.js';
import { scopeId } from '../../base/scope-id.js';
import { errorText } from '../../text/result-text.js';
import { CODE_SCHEMA, lines } from '../code/run-code.js';
import { mayHaveWritten } from '../scripts/log.js';
import { runScript, type ScriptEnding } from '../scripts/script.js';
import { toolsInReach, type ScriptSettings } from '../scripts/settings.js';
import { argumentCheck } from '../call/arguments.js';
import type { BuiltInTool } from './built-in.js';
import type { CodeRunner } from '../../runner/runner.js';
import type { HostSettings } from '../call/host-settings.js';
import type { HostTool } from '../refs/host-tool.js';

/** The description is paid for on every request, so it names no more tools than this. */
const MAX_NAMED_TOOLS = 8;
/** How many clients' aborted scripts are remembered. */
const MAX_UNTOLD = 1000;

export function runScriptTool(runner: CodeRunner, settings: ScriptSettings): BuiltInTool {
  const { name, concurrency } = settings;
  const checkArguments = argumentCheck<{ code: string }>(name, CODE_SCHEMA);
  /** By client: for each aborted script, what its answer would have been, if the model must still learn of it. */
  const untold = new LRUCache<string, Promise<string | undefined>[]>({ max: MAX_UNTOLD });

  return {
    spec: {
      name,
      description:
        'Run JavaScript that calls tools, to do a job of many calls (every page, a call for each item) in one step. ' +
        "`await tools.NAME(args)` gives the result, with JSON, CSV, YAML or XML parsed, or throws: catch a rate limit, and retry. If you do not know a result's shape, call the tool once first. " +
        `Promise.all runs ${concurrency} at a time; \`await sleep(ms)\` waits. An art_ ref is a variable with its data, and in quotes it can be an argument. ` +
        'You get only the last expression, as a ref if it is large, so return all that you may need again.',
      inputSchema: CODE_SCHEMA,
    },
    makesData: true,
    recordedAs: 'script',
    describeFor: (host) => describeReach(settings, host),

    async perform(args, { scoped, call, reach: given, builtInNames }) {
      const { code } = checkArguments(args);
      if (!given)
        throw new Error(
          `${name} did not run: this host gave it no way to call tools. Call each tool directly.`,
        );
      const reach = { ...given, tools: toolsInReach(settings, given.tools) };
      // In a scope that chats share, only the same code shows that a script comes from the same chat.
      const client = `${scopeId(scoped.scope)} ${reach.clientId ?? (scoped.list ? '' : code)}`;

      const earlier = reach.pauses?.resumed ? [] : (untold.get(client) ?? []);
      const lost = lines(...(await Promise.all(earlier)));
      scoped.signal.throwIfAborted();
      if (earlier.length > 0) untold.delete(client);
      if (lost)
        throw new Error(
          `${name} did not run, because an earlier script was cancelled after it had begun to act, and you never got its answer:\n${lost}\nNow send a script for only what is left.`,
        );

      const ending = runScript(code, { scoped, call, runner, settings, reach, builtInNames });
      // This happens within the abort, so a script that is sent again at once already finds it.
      const remember = (): void => {
        const answer = ending.then(
          (ended) => answerIfItWrote(ended, reach.tools),
          () => undefined,
        );
        untold.set(client, [...(untold.get(client) ?? []), answer]);
      };
      return (await orAbort(ending, scoped.signal, remember)).outcome;
    },
  };
}

function answerIfItWrote({ outcome, log }: ScriptEnding, tools: readonly HostTool[]): string | undefined {
  return mayHaveWritten(log, tools) ? (outcome.note ?? errorText(outcome.result)) : undefined;
}

/** Which tools a script may call, or `false` if none, so that the tool is not offered. */
function describeReach(
  settings: ScriptSettings,
  { tools, hasOtherTools, servers }: HostSettings,
): string | false {
  const known = tools ?? (settings.tools === 'all' ? undefined : settings.tools.map((name) => ({ name })));
  const names = known && toolsInReach(settings, known).map(({ name }) => name);
  if (names?.length === 0) return false;
  const isEveryTool = tools ? names!.length === tools.length : settings.tools === 'all';
  if (isEveryTool && servers?.length)
    return `It reaches the tools of ${servers.join(', ')} only, by their own names.`;
  if (isEveryTool && !hasOtherTools) return '';
  if (names && names.length <= MAX_NAMED_TOOLS) return `It reaches only ${names.join(', ')}.`;
  return 'Object.keys(tools) lists the tools in its reach.';
}
