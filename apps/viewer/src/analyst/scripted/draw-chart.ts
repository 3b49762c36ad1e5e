import { MAX_BARS, planFor, type Plan } from './plan.js';
import { profileOf, type Period, type Profile } from './profile.js';
import { call, CannotAnswer, refIn, type Script } from './script.js';
import { over, quoted, selectRow } from './sql.js';
import { counted, figure } from './wording.js';
import type { Source } from './files.js';
import type { ChartRequest } from './grammar.js';

const MAX_GROUPS = 200_000;
const MAX_KEY_CHARS = 60;
/** How much of `2024-03-01` names a period. */
const PERIOD_CHARS: Record<Period, number> = { day: 10, month: 7, year: 4 };

/** Charts a request. The answer's lines say exactly what is drawn. */
export function* drawChart({ label, table }: Source, request: ChartRequest): Script<string[]> {
  const { group, measure } = request;
  refuseUnfitMeasure(label, request, table.notes);
  const profile = yield* profileOf(table.ref, request);
  refuseUnfitRows(label, request, profile, table.rowCount);

  const plan = planFor(request, profile);
  const rows = refIn(yield* call('sql', over(table.ref, plan.code)));
  const { groups, extreme } = yield* summarise(rows, plan, profile);

  const isCut = plan.mark === 'bar' && groups > MAX_BARS;
  const cut = `${plan.end === 'lowest' ? 'Lowest' : 'Top'} ${MAX_BARS} of ${figure(groups)}`;
  const subject = `${plan.valueName} by ${group.name}${profile.period ? ` (per ${profile.period})` : ''}`;
  const axes =
    plan.mark === 'line'
      ? { x: group.name, y: plan.valueName }
      : { x: plan.valueName, y: group.name, top: MAX_BARS };
  const title = isCut ? `${cut}: ${subject}` : subject;
  const chart = refIn(yield* call('chart', { rows, mark: plan.mark, title, ...axes }));
  yield* call('present', { ref: chart, as: 'chart' });

  const extent = isCut ? `${cut} groups, with all in the CSV download` : allOf(groups);
  const leftOut = (count: number, name: string): string[] =>
    count > 0 ? [`Left out: ${counted(count, 'row')} with no ${name}.`] : [];
  return [
    `${subject} in ${label}. ${extent}.`,
    ...extreme,
    ...(measure ? leftOut(profile.rowsWithoutMeasure, measure.name) : []),
    ...(plan.mark === 'line' ? leftOut(profile.rowsWithoutGroup, group.name) : []),
    ...new Set([measure, group].flatMap((column) => column?.doubt ?? [])),
  ];
}

function refuseUnfitMeasure(
  label: string,
  { aggregate, measure }: ChartRequest,
  notes: readonly string[],
): void {
  if (!measure || aggregate === 'count' || measure.type === 'number') return;
  const advice = measure.doubt ?? 'Name a column of numbers, or ask for a count.';
  const refusal = `${measure.name} in ${label} is not a column of numbers, so it has no ${aggregate}. ${advice}`;
  // One of them may be the cause, such as a header that appears again.
  throw new CannotAnswer([refusal, ...notes].join('\n'));
}

function refuseUnfitRows(label: string, request: ChartRequest, profile: Profile, rowCount: number): void {
  const { group, measure } = request;
  if (profile.rowsWithoutGroup === rowCount) throw new CannotAnswer(`${group.name} in ${label} is empty.`);
  if (profile.rowsWithoutMeasure === rowCount)
    throw new CannotAnswer(`${measure!.name} in ${label} is empty.`);
  if (profile.distinctGroups > MAX_GROUPS && !profile.period) {
    throw new CannotAnswer(
      `${group.name} in ${label} has ${figure(profile.distinctGroups)} different values, and a chart takes ` +
        `${figure(MAX_GROUPS)}. Group by another column.`,
    );
  }
}

/** Counts the groups, and names the one with the highest or lowest value, if any has a value. */
function* summarise(
  rows: string,
  { valueName, end }: Plan,
  { period }: Profile,
): Script<{ groups: number; extreme: string[] }> {
  const value = quoted(valueName);
  const [groups, key, amount, ties] = yield* selectRow<[number, string | null, `${number}` | null, number]>(
    rows,
    `SELECT count(*) OVER (), left(#1::VARCHAR, ${MAX_KEY_CHARS + 1}), ${value}::VARCHAR, ` +
      `count(*) OVER (PARTITION BY ${value}) - 1 FROM data ` +
      `ORDER BY try_cast(${value} AS DOUBLE) ${end === 'lowest' ? 'ASC' : 'DESC'}, #1 LIMIT 1`,
  );
  if (amount === null) return { groups, extreme: [] };
  const others = ties > 0 ? ` and ${counted(ties, 'other group')}` : '';
  return { groups, extreme: [`It is ${end} for ${nameOfKey(key, period)}${others}, at ${figure(amount)}.`] };
}

function nameOfKey(key: string | null, period: Period | undefined): string {
  if (!key) return 'the rows without a value';
  if (period) return key.slice(0, PERIOD_CHARS[period]);
  return key.length > MAX_KEY_CHARS ? `${key.slice(0, MAX_KEY_CHARS).toWellFormed()}…` : key;
}

function allOf(groups: number): string {
  return groups === 1 ? 'One group' : `All ${figure(groups)} groups`;
}
