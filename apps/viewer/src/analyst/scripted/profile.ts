import { quoted, selectRow } from './sql.js';
import type { Script } from './script.js';
import type { ChartRequest } from './grammar.js';

/** A line has no more points than this, so dates are taken by the day, the month or the year. */
const MAX_POINTS = 1000;
const PERIODS = ['day', 'month', 'year'] as const;

export type Period = (typeof PERIODS)[number];

/** What the rows hold in the two columns of a request. */
export interface Profile {
  readonly distinctGroups: number;
  readonly rowsWithoutGroup: number;
  readonly rowsWithoutMeasure: number;
  readonly groupsAreYears: boolean;
  readonly measureIsWhole: boolean;
  /** For dates that are too many to draw one by one. */
  readonly period?: Period;
}

export function* profileOf(ref: string, { group, measure }: ChartRequest): Script<Profile> {
  const key = quoted(group.localColumn ?? group.name);
  const value = measure ? quoted(measure.name) : '1';
  const figures = [
    `count(DISTINCT ${key})`,
    `count(*) - count(${key})`,
    `count(*) - count(${value})`,
    `coalesce(bool_and(regexp_full_match(${key}::VARCHAR, '(1[5-9]|2[01])\\d\\d(\\.0)?')), false)`,
    `typeof(any_value(${value})) LIKE '%INT%'`,
    ...(group.type === 'date'
      ? PERIODS.map((period) => `count(DISTINCT date_trunc('${period}', ${key}))`)
      : []),
  ];
  const [distinctGroups, rowsWithoutGroup, rowsWithoutMeasure, groupsAreYears, measureIsWhole, ...points] =
    yield* selectRow<[number, number, number, boolean, boolean, ...number[]]>(
      ref,
      `SELECT ${figures.join(', ')} FROM data`,
    );
  const needsPeriod = group.type === 'date' && distinctGroups > MAX_POINTS;
  const period = needsPeriod ? (PERIODS.find((_, at) => points[at]! <= MAX_POINTS) ?? 'year') : undefined;
  return { distinctGroups, rowsWithoutGroup, rowsWithoutMeasure, groupsAreYears, measureIsWhole, period };
}
