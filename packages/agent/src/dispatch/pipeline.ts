import { errorText } from '../content/result-text.js';
import { askThrown, checkedApproval } from '../pause/ask.js';
import { reporterFor, type Reporter } from './report.js';
import { waitFor } from './steps/ask.js';
import { enforceCeiling } from './steps/ceiling.js';
import { execute } from './steps/execute.js';
import { acquireNeeds } from './steps/needs.js';
import { reviewCall, reviewResult } from './steps/review.js';
import { truncate } from './steps/truncate.js';
import { findTool, validateArguments } from './steps/validate.js';
import { resolveWants } from './steps/wants.js';
import { writeResult } from './steps/write.js';
import { isBuiltIn, isWaiting } from './types.js';
import type { Tool } from '../tools/tool.js';
import type {
  ActiveCall,
  BuiltInTool,
  DispatchRun,
  Draft,
  HostCall,
  HostOutcome,
  Setup,
  WaitingCall,
} from './types.js';

/** A person's answer to a call's last ask, or their refusal of any. */
export interface Answered {
  readonly waiting: WaitingCall;
  readonly answer: unknown;
}

/** Takes one call through the eight steps, or on from where it waited. It rejects only if the run is aborted. */
export async function dispatch(
  setup: Setup,
  given: HostCall,
  run: DispatchRun,
  answered?: Answered,
): Promise<HostOutcome | WaitingCall> {
  const call: ActiveCall = {
    id: given.id,
    name: given.name,
    run,
    setup,
    execute: given.execute,
    args: {},
    wanted: new Map(),
    minted: [],
  };
  const report = reporterFor(call);
  const produced = await (
    answered ? carryOn(call, given.args, report, answered) : begin(call, given.args, report)
  ).catch((thrown: unknown): Draft => ({ result: errorText(thrown), error: true }));
  run.signal.throwIfAborted();
  if (isWaiting(produced)) return produced;

  const reviewed = await reviewResult(call, produced);
  const written = await writeResult(call, reviewed);
  const text = truncate(written, setup.maxToolResultChars).toWellFormed();
  const outcome = { text, ...(written.error && { error: written.error }) };
  report.end(outcome);
  const isVerbatim = written.verbatim && reviewed === produced && text === written.text;
  return isVerbatim ? { ...outcome, verbatim: true } : outcome;
}

// Each of steps 1 to 5 refuses by throwing what the model should read.

async function begin(call: ActiveCall, args: unknown, report: Reporter): Promise<Draft | WaitingCall> {
  const tool = findTool(call);
  call.args = await validateArguments(call, tool, args);
  const approvals = await reviewCall(call);
  report.start(args);
  return approvals.length > 0 ? waitFor(call, 'approval', approvals) : perform(call, tool);
}

async function carryOn(
  call: ActiveCall,
  args: unknown,
  report: Reporter,
  { waiting, answer }: Answered,
): Promise<Draft | WaitingCall> {
  const tool = findTool(call);
  call.args = waiting.args ?? (await validateArguments(call, tool, args));
  call.hasReplacedArgs = waiting.args !== undefined;
  report.start(args);
  if (waiting.kind === 'question') return withinCeiling(tool, answer);
  const { approved, reason } = checkedApproval(answer);
  if (!approved) throw new Error(`${call.name} was denied by a person${reason ? `: ${reason}` : '.'}`);
  return perform(call, tool);
}

async function perform(call: ActiveCall, tool: Tool | BuiltInTool): Promise<Draft | WaitingCall> {
  if (isBuiltIn(tool)) return { result: await tool.perform(call.args, call) };
  const args = await resolveWants(call, tool);
  const credential = await acquireNeeds(call, tool);
  try {
    return withinCeiling(tool, await execute(call, tool, args, credential));
  } catch (thrown) {
    const ask = askThrown(thrown);
    if (!ask) throw thrown;
    return waitFor(call, 'question', [ask]);
  }
}

function withinCeiling(tool: Tool | BuiltInTool, result: unknown): Draft {
  if (!isBuiltIn(tool)) enforceCeiling(tool, result);
  return { result };
}
