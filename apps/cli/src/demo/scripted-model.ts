import {
  isPlacedToolResult,
  PRESENT_TOOL_NAME,
  QUERY_ARTIFACT_TOOL_NAME,
  RUN_SCRIPT_TOOL_NAME,
  type LLMRequest,
  type LLMResponse,
} from '@af/agent';
import { formatNumber, plural } from '../output/format.js';
import type { ColumnProfile } from './profile.js';
import type { Profile } from './tools.js';

/** Stands in for a model. Like one, it knows nothing but the messages that it is sent. */
export function scriptedAnalyst({ messages }: LLMRequest): string | Partial<LLMResponse> {
  const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  const [loaded, profiled, charted, presented, counted, paged] = results;
  const calls = (...named: [name: string, args: object][]): Partial<LLMResponse> => ({
    toolCalls: named.map(([name, args], index) => ({ id: `call_${results.length + index + 1}`, name, args })),
  });
  const call = (name: string, args: object): Partial<LLMResponse> => calls([name, args]);

  if (loaded === undefined) return call('load_rows', {});
  const rows = refIn(loaded);
  if (profiled === undefined) return call('profile_rows', { rows });
  const profile = read<Profile>(profiled);
  const column = columnToChart(profile.columns);
  if (column < 0) return describe(profile);
  if (charted === undefined) return call('chart_rows', { rows, column });
  const chart = read<{ ref: string; title: string }>(charted);
  const measure = profile.columns.find(isQueryable);
  if (presented === undefined) {
    const present: [string, object] = [PRESENT_TOOL_NAME, { ref: chart.ref, as: 'chart' }];
    if (!measure) return calls(present);
    return calls(
      present,
      [QUERY_ARTIFACT_TOOL_NAME, { code: countAboveMean(rows, measure) }],
      [RUN_SCRIPT_TOOL_NAME, { code: pageAndCount(measure) }],
    );
  }
  read(presented);
  if (!measure || !counted || !paged) return describe(profile);
  return [describe(profile), describeCount(counted, measure), describeLatest(paged, measure)].join('\n');
}

type Measure = ColumnProfile & { type: 'number' };

/** A profile shortens an odd name, and calls rows that are bare numbers `value`. Neither is a key to query by. */
function isQueryable(column: ColumnProfile): column is Measure {
  return isMeasure(column) && /^[\p{L}_][\p{L}\d_]*$/u.test(column.name) && column.name !== 'value';
}

function countAboveMean(rows: string, { name, mean, missing }: Measure): string {
  const cell = missing > 0 ? `(row?.${name} ?? NaN)` : `row.${name}`;
  return `${rows}.filter((row) => ${cell} > ${mean}).length`;
}

function pageAndCount(measure: Measure): string {
  return `let seen = 0, above = 0;
for (let page = 1; page !== null; ) {
  const { rows, next } = await tools.latest_rows({ page });
  seen += rows.length;
  above += ${countAboveMean('rows', measure)};
  page = next;
}
({ seen, above });`;
}

/** A script's answer is its result, and then a line that says which calls it made. */
function describeLatest(result: string, { name, mean }: Measure): string {
  if (!result.startsWith('{"seen"')) return `The latest rows were not counted. ${result}`;
  const { seen, above } = read<{ seen: number; above: number }>(result.split('\n')[0]!);
  return `${name} is above ${formatNumber(mean)} in ${formatNumber(above)} of the latest ${plural(seen, 'row')}.`;
}

/** A file may be too large to query, and the rest of the answer still stands. */
function describeCount(result: string, { name, mean }: Measure): string {
  if (!/^\d+$/.test(result)) return `The rows were not counted. ${result}`;
  return `${name} is above ${formatNumber(mean)} in ${plural(Number(result), 'row')}.`;
}

/** A large result is a ticket. A small one is shown whole, with its ref on the last line. */
function refIn(result: string): string {
  const inline = /\n.*(art_\w{22}).*$/.exec(result)?.[1];
  if (inline) return inline;
  const ticket = read(result);
  if (!isPlacedToolResult(ticket)) throw new Error(`the rows were not stored: ${result}`);
  return ticket.ref;
}

/** These tools answer in JSON, so anything else is the notice of a failure. */
function read<T>(result: string): T {
  try {
    return JSON.parse(result) as T;
  } catch (cause) {
    throw new Error(`a step of the demo failed: ${result}`, { cause });
  }
}

const IDENTIFIER = /(^|[\W_])(id|ID|Id)$|[a-z](Id|ID)$/;

function isMeasure(column: ColumnProfile): boolean {
  return column.type === 'number' && column.min < column.max && !IDENTIFIER.test(column.name);
}

function columnToChart(columns: readonly ColumnProfile[]): number {
  const varying = columns.findIndex(isMeasure);
  return varying >= 0 ? varying : columns.findIndex((column) => column.type !== 'empty');
}

function describe({ rows, columnCount, columns, allColumns }: Profile): string {
  const lines = columns.map((column) => {
    const missing = column.missing > 0 ? `; ${formatNumber(column.missing)} missing` : '';
    return `- ${column.name}: ${describeValues(column)}${missing}`;
  });
  if (allColumns) lines.push(`- and ${formatNumber(columnCount - columns.length)} more, in ${allColumns}`);
  return [`${plural(rows, 'row')}, ${plural(columnCount, 'column')}.`, ...lines].join('\n');
}

function describeValues(column: ColumnProfile): string {
  if (column.type === 'empty') return 'empty';
  if (column.type === 'number') {
    return `${formatNumber(column.min)} to ${formatNumber(column.max)}, mean ${formatNumber(column.mean)}`;
  }
  const example =
    column.topCount > 1
      ? `most often "${column.top}" (${plural(column.topCount, 'row')})`
      : `such as "${column.top}"`;
  return `${plural(column.distinct, `distinct ${column.type} value`)}, ${example}`;
}
