/** Reads what `records: true` wrote: the log of calls, where an artifact came from, and the tokens saved. */
export { CALL_RECORD_KIND, type CallDetails, type CallSummary, type NamedArtifact } from './format.js';
export { deleteWithRecords, readLog, readRecord, readRecords, scopesWithRecords } from './log.js';
export type { CallLog, CallRecord, ListedCall } from './log.js';
export { pageOf, runsOf, type LogPage, type LogQuery, type RecordedRun } from './pages.js';
export { explain, type ExplainedArtifact, type ExplainedCall, type Explanation } from './provenance.js';
export { savingsOf, type Savings, type TokenBalance, type ToolSavings } from './savings.js';
export type { ScriptLogEntry } from './script-log.js';
