import { quoted } from './sql.js';
import type { Aggregate } from '../../wire/form.js';
import type { ChartRequest } from './grammar.js';
import type { Profile } from './profile.js';

export const MAX_BARS = 30;

const FUNCTIONS: Record<Aggregate, string> = {
  count: 'count',
  total: 'sum',
  average: 'avg',
  median: 'median',
  minimum: 'min',
  maximum: 'max',
};

export interface Plan {
  /** Gives a row for each group: its key, then its value. */
  readonly code: string;
  /** Such as `Total revenue`. It also names the value's column. */
  readonly valueName: string;
  /** A line over time, or bars. */
  readonly mark: 'line' | 'bar';
  /** The end of the values that the question is after. Ranked bars start there. */
  readonly end: 'highest' | 'lowest';
}

export function planFor(request: ChartRequest, profile: Profile): Plan {
  const { group, aggregate } = request;
  const column = quoted(group.name);
  const isOverTime = group.type === 'date' || profile.groupsAreYears;
  const isInOwnOrder = isOverTime || (group.type === 'number' && profile.distinctGroups < MAX_BARS);
  const end = aggregate === 'minimum' ? 'lowest' : 'highest';
  const valueName = nameOfValue(request);
  const order = isInOwnOrder ? `min(data.${column})` : `2 ${end === 'lowest' ? 'ASC' : 'DESC'}, 1`;
  const code =
    `SELECT ${keyOf(request, profile)} AS ${column}, ${valueOf(request, profile)} AS ${quoted(valueName)} ` +
    `FROM data ${isOverTime ? `WHERE data.${column} IS NOT NULL ` : ''}GROUP BY 1 ORDER BY ${order}`;
  return { code, valueName, mark: isOverTime ? 'line' : 'bar', end };
}

function keyOf({ group }: ChartRequest, { period, groupsAreYears }: Profile): string {
  const column = `data.${quoted(group.localColumn ?? group.name)}`;
  if (period) return `date_trunc('${period}', ${column})::DATE`;
  if (group.type === 'date') return column;
  if (groupsAreYears) return `${column}::VARCHAR::DOUBLE::INTEGER`;
  return group.type === 'number' ? `regexp_replace(${column}::VARCHAR, '\\.0$', '')` : `${column}::VARCHAR`;
}

function valueOf({ aggregate, measure }: ChartRequest, { measureIsWhole }: Profile): string {
  if (!measure) return 'count(*)';
  const column = `data.${quoted(measure.name)}`;
  const isExact = aggregate === 'count' || measureIsWhole;
  if (isExact) return `${FUNCTIONS[aggregate]}(${column})`;
  // Past 15 digits, a sum of fractions holds only the noise of adding them: 0.30000000000000004.
  return `printf('%.15g', ${aggregate === 'total' ? 'fsum' : FUNCTIONS[aggregate]}(${column}::DOUBLE))::DOUBLE`;
}

function nameOfValue({ aggregate, measure, group }: ChartRequest): string {
  const name = describeValue(aggregate, measure);
  return name.toLowerCase() === group.name.toLowerCase() ? `${name} (computed)` : name;
}

function describeValue(aggregate: Aggregate, measure: ChartRequest['measure']): string {
  if (!measure) return 'Count of rows';
  if (aggregate === 'count') return `Count of ${measure.name} values`;
  const unit = measure.currency ? ` (${measure.currency})` : '';
  return `${aggregate[0]!.toUpperCase()}${aggregate.slice(1)} ${measure.name}${unit}`;
}
