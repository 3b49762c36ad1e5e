import { categories, isMeasure, isTime, labelOf, measure, numbers, times, type Channel } from './channels.js';

export type Row = Record<string, unknown>;

/** The mark, and the column for each channel. */
interface ChartRequest {
  readonly mark: 'bar' | 'line' | 'area' | 'point';
  readonly x: string;
  readonly y: string;
  readonly color?: string;
}

const MAX_DOTTED_POINTS = 60;
const MAX_BARS_ABOVE_AXIS = 15;
const MAX_LEVEL_LABEL_CHARS = 5;

/** A Vega-Lite spec that draws each of the rows, in their order. */
export function specFor(rows: readonly Row[], { mark, ...columns }: ChartRequest): object {
  const cellsOf = (name: string): unknown[] => rows.map((row) => row[name] ?? null);
  const [xs, ys] = [cellsOf(columns.x), cellsOf(columns.y)];
  const channels = Object.entries({
    ...(mark === 'bar' ? barChannels(xs, ys) : plotChannels(xs, ys)),
    ...(columns.color !== undefined && { color: colorChannel(cellsOf(columns.color), mark) }),
  });
  // Vega-Lite reads dots and brackets in a field's name as a path, so each field is named for its channel.
  const values = rows.map((row, index) => ({
    ...Object.fromEntries(channels.map(([field, channel]) => [field, channel.values[index]])),
    tooltip: tooltipOf(row, Object.values(columns)),
  }));
  const encodings = channels.map(([field, { encoding }]): [string, object] => [
    field,
    { field, title: columns[field as keyof typeof columns], ...encoding },
  ]);
  const undrawn =
    mark === 'bar' ? 0 : values.filter((value) => Object.values<unknown>(value).includes(null)).length;
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    data: { values },
    mark: markFor(mark, ys),
    ...(undrawn > 0 && { title: footnote(`Rows not drawn for a missing value: ${undrawn}`) }),
    encoding: { ...Object.fromEntries(encodings), tooltip: { field: 'tooltip' } },
    // Vega-Lite would describe each mark in an expression, which a backslash in a column's name breaks.
    config: { aria: false },
  };
}

function markFor(type: ChartRequest['mark'], ys: unknown[]): object {
  // A missing value gets a bar of no length, which keeps its label and its tooltip.
  if (type === 'bar') return { type, invalid: 'show' };
  if (type === 'point') return { type };
  // A line joins neighbours, so a point that has none shows only as a dot.
  return { type, point: ys.length <= MAX_DOTTED_POINTS || ys.includes(null) };
}

function footnote(text: string): object {
  return { text, orient: 'bottom', fontSize: 12, fontWeight: 'normal', offset: 10 };
}

/** The cells as the query gave them, in the order of its columns. */
function tooltipOf(row: Row, names: readonly string[]): Record<string, string> {
  const cells = Object.entries(row).filter(([name]) => names.includes(name));
  return Object.fromEntries(cells.map(([name, cell]) => [name, labelOf(cell)]));
}

/** One side of a bar is a category, even if it holds years or ids. */
function barChannels(xs: unknown[], ys: unknown[]): { x: Channel; y: Channel } {
  if (hasNumbers(ys) || (isMeasure(ys) && !isMeasure(xs))) return { x: levelCategories(xs), y: measure(ys) };
  if (!isMeasure(xs)) throw new Error('Bars need numbers on x or on y. Cast the measure with sql.');
  return {
    x: measure(xs, { orient: ys.length > MAX_BARS_ABOVE_AXIS ? 'top' : 'bottom' }),
    y: categories(ys, { title: null }),
  };
}

function plotChannels(xs: unknown[], ys: unknown[]): { x: Channel; y: Channel } {
  return {
    x: isTime(xs) ? times(xs) : hasNumbers(xs) ? numbers(xs) : levelCategories(xs),
    y: isMeasure(ys) ? measure(ys) : isTime(ys) ? times(ys) : categories(ys),
  };
}

/** Only points can take a scale of colours. For the other marks a colour is a series. */
function colorChannel(cells: unknown[], mark: ChartRequest['mark']): Channel {
  return mark === 'point' && hasNumbers(cells) ? measure(cells) : categories(cells);
}

/** Labels below a chart stand upright, unless they are short. */
function levelCategories(cells: unknown[]): Channel {
  const isShort = cells.every((cell) => String(cell).length <= MAX_LEVEL_LABEL_CHARS);
  return categories(cells, isShort ? { labelAngle: 0 } : {});
}

function hasNumbers(cells: unknown[]): boolean {
  return isMeasure(cells) && cells.some((cell) => typeof cell === 'number');
}
