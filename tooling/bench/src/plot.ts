import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { textOfCell, type Comparison } from './measure.js';

/** A panel of bars for each comparison, as SVG. It has its own white ground, so that it also reads on a dark page. */
export function plot(comparisons: readonly Comparison[]): Promise<string> {
  const values = comparisons.flatMap(({ work, cells }) =>
    cells.map((cell) => ({
      work,
      contender: cell.contender,
      tokens: cell.tokens ?? 0,
      label: textOfCell(cell),
    })),
  );
  const { spec } = compile({
    title: {
      text: 'Tokens sent in a whole task',
      subtitle: [
        'A scripted model. Fewer is better, and each panel has its own scale.',
        'For the 300 calls, af has its history option on.',
        'Lost: an early result could not be had at the end.',
        'Overflows: a request was larger than the context window.',
      ],
      anchor: 'middle',
      offset: 12,
    },
    background: 'white',
    padding: { top: 16, bottom: 16, left: 0, right: 0 },
    data: { values },
    facet: {
      field: 'work',
      sort: comparisons.map(({ work }) => work),
      title: null,
      header: { labelFontSize: 13, labelFontWeight: 'bold', labelAnchor: 'start', labelPadding: 4 },
    },
    columns: 2,
    // With no canvas to measure text on, Vega guesses far too wide, and would push the panels apart.
    bounds: 'flush',
    spacing: { column: 140, row: 40 },
    resolve: { scale: { x: 'independent' } },
    spec: {
      width: 170,
      encoding: {
        x: { field: 'tokens', type: 'quantitative', axis: null, scale: { nice: false } },
        y: {
          field: 'contender',
          sort: null,
          title: null,
          axis: { ticks: false, domain: false, labelFontSize: 12, labelPadding: 8, labelLimit: 0 },
        },
      },
      layer: [
        {
          mark: 'bar',
          encoding: {
            color: { condition: { test: "datum.contender === 'af'", value: '#2f5bd9' }, value: '#a3abb8' },
          },
        },
        {
          mark: { type: 'text', align: 'left', dx: 5, fontSize: 12 },
          encoding: { text: { field: 'label' } },
        },
      ],
    },
    config: { view: { stroke: null } },
  });
  return new View(parse(spec), { renderer: 'none' }).toSVG();
}
