import { orAbort } from '../../base/abort.js';
import { LONGEST_TIMER_MS } from '../../base/checks.js';
import { errorText } from '../../text/result-text.js';
import { CallPaused } from '../call/life.js';
import { codeFunctions } from '../code/functions.js';
import { CodeInputs } from '../code/inputs.js';
import { lines, runCode } from '../code/run-code.js';
import { ScriptCalls } from './calls.js';
import { newJournal, storeJournal, takeJournal, type Journal } from './journal.js';
import { deleteLog, describeLastResult, reportCalls, type LoggedCall } from './log.js';
import { AllBranchesWait, PausableHost, type Answer } from './pausable.js';
import { TimeLimit } from './time-limit.js';
import type { CodeHost, CodeRunner, HostReply } from '../../runner/runner.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { CallIdentity } from '../scoped/put.js';
import type { PausedScript, ScriptReach } from './host.js';
import type { ScriptSettings } from './settings.js';

const CANNOT_PAUSE =
  'The script was stopped: it cannot wait for an approval, because the store cannot keep the results that it has. Make the calls that did not run in a script of their own.';

export interface ScriptContext {
  readonly scoped: ScopedStore;
  readonly call: CallIdentity;
  readonly runner: CodeRunner;
  readonly settings: ScriptSettings;
  readonly reach: ScriptReach;
  readonly builtInNames: readonly string[];
}

export interface ScriptEnding {
  /** What the model reads. Whether the script succeeded or failed, it says what was done. */
  readonly outcome: CallOutcome;
  readonly log: readonly LoggedCall[];
}

/** Runs a script until it ends, fails or is aborted. It rejects only with a `CallPaused`. */
export async function runScript(code: string, context: ScriptContext): Promise<ScriptEnding> {
  const { scoped, call, runner, settings, reach } = context;
  const resumed = reach.pauses?.resumed;
  let journal: Journal;
  try {
    journal = resumed ? await takeJournal(scoped, resumed.journal) : newJournal();
  } catch (thrown) {
    return { outcome: { result: lines(errorText(thrown), resumed?.report), error: true }, log: [] };
  }

  const timeLimit = new TimeLimit(settings.timeoutMs);
  const signal = AbortSignal.any([scoped.signal, timeLimit.signal]);
  // Ending the code lets the calls that are under way finish, so that their outcomes are known.
  const endOfCode = new AbortController();
  const inCode = { ...scoped, signal: AbortSignal.any([signal, endOfCode.signal]) };
  const inputs = new CodeInputs(inCode, runner, call.name, journal.inputs);
  const functions = codeFunctions(inCode, call, inputs);
  const calls = new ScriptCalls({ ...context, scriptId: call.id, inputs, timeLimit, signal }, journal.log);

  const answer: Answer = (number, [name, member], args) => {
    if (name === 'tools') return calls.call(number, member!, args);
    return name === 'sleep' ? sleep(args[0], inCode.signal) : functions.answer(name!, args);
  };
  const stop = (reason: unknown): void => endOfCode.abort(reason);
  const pausable =
    reach.pauses && new PausableHost({ answer, journal, maxKeptBytes: scoped.maxViewBytes, stop });
  let requests = 0;
  const host: CodeHost = {
    functions: [...functions.names, 'sleep'],
    objects: { tools: reach.tools.map(({ name }) => name) },
    call: pausable?.call ?? ((path, args) => answer(++requests, path, args)),
    ...(pausable && { onWaiting: pausable.onWaiting, repeatable: pausable.repeatable }),
  };

  const ran = await runCode(code, { scoped: inCode, call, runner, inputs, host }).catch(
    (thrown: unknown) => ({
      // A runner words an abort in its own way.
      thrown: (inCode.signal.aborted ? inCode.signal.reason : thrown) as unknown,
    }),
  );
  stop(undefined);
  await calls.close();
  timeLimit.clear();

  const { log } = calls;
  const isComplete = !('thrown' in ran);
  const report = await reportCalls(scoped, call, log, { isComplete, tools: reach.tools });
  // After an abort, the model reads the report from before the pause.
  if (resumed && !scoped.signal.aborted) await deleteLog(scoped, resumed.report);
  if (isComplete) {
    const outcome = {
      ...ran,
      result: ran.result ?? 'The script ended with no result.',
      note: lines(report, ran.note),
    };
    return { outcome, log };
  }
  if (ran.thrown instanceof AllBranchesWait) await pause(context, ran.thrown, calls, inputs, report);
  const cause = ran.thrown instanceof AllBranchesWait ? CANNOT_PAUSE : errorText(ran.thrown);
  // The report comes first and is short, so that clipping a long error leaves it whole.
  return {
    outcome: {
      result: lines(report, cause, cause.includes('\nTypeError: ') ? describeLastResult(log) : undefined),
      error: true,
    },
    log,
  };
}

/** Throws the pause, unless the script's journal cannot be kept. */
async function pause(
  { scoped, call }: ScriptContext,
  { journal, states }: AllBranchesWait,
  calls: ScriptCalls,
  { record: inputs }: CodeInputs,
  report: string,
): Promise<void> {
  const { log } = calls;
  const ref =
    journal && (await storeJournal(scoped, call, { ...journal, log, inputs }).catch(() => undefined));
  if (!ref) return;
  const stateById = new Map(Array.from(states, ([number, state]) => [calls.idOf(number), state]));
  const waiting = log.filter(({ id }) => stateById.has(id));
  const paused = waiting.map(({ id, tool, args }) => ({ id, tool, args, state: stateById.get(id) }));
  throw new CallPaused<PausedScript>({ journal: ref, report, calls: paused });
}

async function sleep(ms: unknown, signal: AbortSignal): Promise<HostReply> {
  if (typeof ms !== 'number' || ms < 0) return { error: 'sleep takes a number of milliseconds.' };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slept = new Promise((resolve) => (timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS))));
  await orAbort(slept, signal).finally(() => clearTimeout(timer));
  return {};
}
