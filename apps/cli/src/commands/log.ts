import { pageOf, readLog, readRecords, type CallRecord } from '@af/agent/records';
import { parseCommandLine, refArgument, wholeNumber } from '../input/command-line.js';
import { PREFIX_OPTIONS } from '../input/scope-flags.js';
import { clip, plural } from '../output/format.js';
import { print, printError, printJson, table } from '../output/terminal.js';
import { formatMoment, formatValue, shortRunId, toolName } from '../records/words.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';
import { RECORDED_SCOPE_HELP, recordedScopes } from '../stores/recorded-scopes.js';

const DEFAULT_LIMIT = 50;

export const help = `Usage: af log [OPTIONS]

Lists the latest calls that made or used an artifact, in order. af explain takes a RECORD.
A run is one start of a proxy, or one turn of an agent.

  --limit N          How many calls (default: ${DEFAULT_LIMIT})
  --before RECORD    The calls before this one
  --run ID           Only those of this run
  --tool NAME        Only those of this tool
  --json             Print their whole records as a JSON array
${FOUND_STORE_HELP}
${RECORDED_SCOPE_HELP}`;

const OPTIONS = {
  ...FOUND_STORE_OPTION,
  ...PREFIX_OPTIONS,
  limit: { type: 'string' },
  before: { type: 'string' },
  run: { type: 'string' },
  tool: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<void> {
  const values = await withFoundStore(parseCommandLine(args, OPTIONS).values);
  const query = {
    limit: wholeNumber('limit', values.limit) ?? DEFAULT_LIMIT,
    before: values.before === undefined ? undefined : refArgument(values.before),
    runId: values.run,
    tool: values.tool,
  };
  await withStore({ ...values, blocking: true }, async (store) => {
    const { calls, problems } = await readLog(store, await recordedScopes(store, values));
    problems.forEach(printError);
    const page = pageOf(calls, query);
    const { calls: records, problems: unread } = await readRecords(store, page.calls);
    unread.forEach(printError);

    if (values.json) printJson(records);
    else if (records.length > 0)
      print(table([['TIME', 'RUN', 'RECORD', 'TOOL', 'ARGUMENTS', 'RESULT'], ...records.map(toRow)]));
    else if (calls.length > 0) printError(`none of the ${plural(calls.length, 'recorded call')} matches.`);
    else
      printError(
        `${values.store} has no records${values.session ? ` of session "${values.session}"` : ''}. af proxy records each call that makes or uses an artifact, and so does a claim check with records: true.`,
      );
    if (page.before) printError(`${plural(page.earlier, 'earlier call')}: add --before ${page.before}`);
  });
}

function toRow(record: CallRecord): string[] {
  const { startedAt, runId, ref, args, builtIn, parentId } = record;
  const shownArgs = (builtIn && (args as { code?: unknown } | null)?.code) ?? args;
  return [
    formatMoment(startedAt),
    shortRunId(runId),
    ref,
    clip(`${parentId === undefined ? '' : '  '}${toolName(record)}`, 40),
    args === undefined ? '(not recorded)' : brief(formatValue(shownArgs), 80),
    resultOf(record),
  ];
}

function resultOf({ outcome, result = '', made, builtIn }: CallRecord): string {
  if (outcome === 'stopped') return outcome;
  if (outcome === 'failed') return brief(`failed: ${result}`, 40);
  const ticketed = builtIn ? made.filter((ref) => result.startsWith(`{"placed":true,"ref":"${ref}"`)) : made;
  if (ticketed.length === 0) return brief(result, 40);
  return ticketed[0] + (ticketed.length > 1 ? ` and ${ticketed.length - 1} more` : '');
}

function brief(text: string, maxChars: number): string {
  return clip(text.replace(/\s+/g, ' ').trim(), maxChars);
}
