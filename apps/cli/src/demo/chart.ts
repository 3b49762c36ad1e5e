import { allNumbers, countValues, extent, label, type Column } from './profile.js';

const MAX_BARS = 12;

export interface Chart {
  readonly $schema: string;
  readonly title: string;
  readonly data: { readonly values: Bar[] };
  readonly mark: 'bar';
  readonly encoding: object;
}

interface Bar {
  readonly label: string;
  rows: number;
}

/** A Vega-Lite bar chart of how a column is distributed. It holds counts, never rows. */
export function chartColumn({ name, values }: Column): Chart {
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    title: `Rows by ${label(name)}`,
    data: { values: allNumbers(values) ? histogram(values) : commonest(values) },
    mark: 'bar',
    encoding: {
      y: { field: 'label', type: 'ordinal', sort: null, title: label(name) },
      x: { field: 'rows', type: 'quantitative' },
    },
  };
}

/** Bins of a round width, each with its lower bound. The outer 1% get a bar at each end, so they flatten nothing. */
function histogram(values: readonly number[]): Bar[] {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(sorted.length / 100);
  const { min, max } = extent(sorted.slice(tail, sorted.length - tail));
  const narrowest = (max - min) / (MAX_BARS - 3);
  const magnitude = 10 ** Math.floor(Math.log10(narrowest));
  const width = [1, 2, 5, 10].map((step) => step * magnitude).find((step) => step >= narrowest) ?? NaN;
  const canBin = Number.isFinite(width) && Math.abs(max) / width < 1e12;
  if (!canBin || new Set(values).size <= MAX_BARS) return commonest(sorted);

  // Rounding keeps 0.3 / 0.1 out of the bin below.
  const tidy = (value: number): number => Number(value.toPrecision(15));
  const binOf = (value: number): number => Math.floor(tidy(value / width));
  const start = (bin: number): number => tidy(bin * width);
  const [first, last] = [binOf(min), binOf(max)];
  const bins = Array.from({ length: last - first + 1 }, (_, index) => ({
    label: `${start(first + index)} to ${start(first + index + 1)}`,
    rows: 0,
  }));
  const below = { label: `below ${start(first)}`, rows: 0 };
  const above = { label: `${start(last + 1)} or more`, rows: 0 };
  for (const bin of values.map(binOf)) (bins[bin - first] ?? (bin < first ? below : above)).rows++;
  return [below, ...bins, above].filter((bar) => bar.rows > 0 || bins.includes(bar));
}

function commonest(values: readonly unknown[]): Bar[] {
  const bars = countValues(values).map(([text, rows]) => ({ label: label(text), rows }));
  if (bars.length <= MAX_BARS) return bars;
  const rest = bars.splice(MAX_BARS - 1);
  return [...bars, { label: `(${rest.length} others)`, rows: rest.reduce((sum, bar) => sum + bar.rows, 0) }];
}
