import type { Aggregate } from '../../wire/form.js';
import type { Column } from '../tables/table.js';
import type { Phrase } from './phrases.js';
import type { Meaning } from './vocabulary.js';

export interface ChartRequest {
  readonly aggregate: Aggregate;
  /** Only a count does without. */
  readonly measure?: Column;
  readonly group: Column;
}

export type Request = ChartRequest | 'table';

/** The two forms of a question, as the roles of their phrases. A file, and a sheet of it, may follow either, or the measure. */
const CHART_FORM = /^(aggregate (of )?)?(column (of (file )+)?)?by column (of (file )+)*$/;
const TABLE_FORM = /^table (of (file )+)*$/;
/** No form is longer, and the ways to read a question multiply with its length. */
const MAX_PHRASES = 9;

/** Every request that the phrases can mean. A question is understood if there is exactly one. */
export function requestsIn(phrases: readonly Phrase<Meaning>[]): Request[] {
  if (phrases.length > MAX_PHRASES) return [];
  const readings = phrases.reduce<Meaning[][]>(
    (starts, { meanings }) => starts.flatMap((start) => meanings.map((meaning) => [...start, meaning])),
    [[]],
  );
  return readings.flatMap((reading): Request[] => {
    const roles = reading.map(({ role }) => `${role} `).join('');
    if (TABLE_FORM.test(roles)) return ['table'];
    const { aggregate, measure, group } = partsOf(reading);
    const isComplete = CHART_FORM.test(roles) && (measure !== undefined || aggregate === 'count');
    return isComplete ? [{ aggregate, measure, group: group! }] : [];
  });
}

/** The first aggregate, and the first column on each side of "by". */
export function partsOf(reading: readonly Meaning[]): Partial<ChartRequest> & { aggregate: Aggregate } {
  const by = reading.findIndex(({ role }) => role === 'by');
  const measure = firstColumn(by < 0 ? reading : reading.slice(0, by));
  const group = by < 0 ? undefined : firstColumn(reading.slice(by));
  const named = reading.find((meaning) => meaning.role === 'aggregate')?.aggregate;
  return { aggregate: named ?? (measure ? 'total' : 'count'), measure, group };
}

function firstColumn(reading: readonly Meaning[]): Column | undefined {
  return reading.find((meaning) => meaning.role === 'column')?.column;
}
