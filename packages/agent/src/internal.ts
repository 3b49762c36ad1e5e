/** What af's own packages share. It is not for users, and may change in any release. */
export { isRecord, LONGEST_TIMER_MS, refuse } from './base/checks.js';
export { assertOptions, rule, withDefaults, type OptionRule, type OptionRules } from './base/options.js';
export { assertHostOptions } from './claim-check/host-options.js';
export { middlewareSteps } from './dispatch/review.js';
export { checkMiddleware, checkToolNames } from './dispatch/setup.js';
export { checkArguments } from './claim-check/call/arguments.js';
export { foldRefArguments } from './claim-check/refs/ref-argument.js';
export { askChild, untilExit } from './runner/child.js';
export { queued, startSession, type Program, type RunProgram, type Turn } from './runner/session.js';
export { withLongIntegers } from './claim-check/scripts/long-integers.js';
export { shorten } from './text/cut.js';
export { resultText } from './text/result-text.js';
export { filePutInput } from './text/file.js';
export { decodeText, notesOnDecoding } from './text/payload.js';
export { callDirectly } from './claim-check/scripts/calls.js';
export { nearestNames } from './text/nearest.js';
export { isForModel } from './claim-check/scoped/live.js';
