/** The scripted analyst's whole understanding of a question: the columns that it names, and a few words. */

export interface Column {
  readonly name: string;
  readonly type: string;
}

export interface Plan {
  readonly code: string;
  readonly title: string;
  readonly chart: { readonly mark: string; readonly x: string; readonly y: string };
  readonly measure: string;
}

const MAX_BARS = 12;

const isNumeric = ({ type }: Column): boolean =>
  /INT|DOUBLE|FLOAT|DECIMAL/.test(type) && !type.includes('INTERVAL');
const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const words = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
const names = (text: string, { name }: Column): boolean => words(text).includes(words(name));

/** The column that comes after "by" or "per", else the first that is named and is no number. */
export function groupIn(question: string, columns: readonly Column[]): Column | undefined {
  const rest = / (?:by|per) (.*)/.exec(words(question))?.[1] ?? '';
  return (
    columns.find((each) => names(rest, each)) ??
    columns.find((each) => names(question, each) && !isNumeric(each))
  );
}

const AGGREGATES = [
  { asked: /\b(average|mean)\b/i, word: 'Average', sql: 'avg' },
  { asked: /\bmax(imum)?\b/i, word: 'Maximum', sql: 'max' },
  { asked: /\bmin(imum)?\b/i, word: 'Minimum', sql: 'min' },
  { asked: /\b(total|sum)\b/i, word: 'Total', sql: 'sum' },
];

/** The numeric column that the question names. If it asks for a figure and names none, all that it could mean. */
export function measuresIn(question: string, columns: readonly Column[], group: Column): Column[] {
  const numeric = columns.filter((each) => each !== group && isNumeric(each));
  const named = numeric.filter((each) => names(question, each));
  return named.length > 0 || !AGGREGATES.some(({ asked }) => asked.test(question)) ? named : numeric;
}

export function planFor(question: string, group: Column, measured?: Column): Plan {
  const { word, sql } = AGGREGATES.find(({ asked }) => asked.test(question)) ?? AGGREGATES.at(-1)!;
  const measure = measured ? `${word} ${measured.name}` : 'Number of rows';
  const value = measured ? `round(${sql}(${quoted(measured.name)}), 2)` : 'count(*)';
  const isTime = /^(DATE|TIMESTAMP)/.test(group.type);
  const key = isTime ? `date_trunc('month', ${quoted(group.name)})::DATE` : `${quoted(group.name)}::VARCHAR`;
  return {
    code:
      `SELECT ${key} AS ${quoted(group.name)}, ${value} AS ${quoted(measure)} FROM data ` +
      `GROUP BY 1 ORDER BY 2 DESC, 1${isTime ? '' : ` LIMIT ${MAX_BARS}`}`,
    title: `${measure} by ${isTime ? 'month' : group.name}`,
    chart: isTime ? { mark: 'line', x: group.name, y: measure } : { mark: 'bar', x: measure, y: group.name },
    measure,
  };
}
