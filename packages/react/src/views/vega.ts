// Large, so it is loaded only when a chart is shown.
import { logger, None, parse, View, type Loader } from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile, type Config, type TopLevelSpec } from 'vega-lite';
import { dataUrlOf } from './payload.js';
import { spotsIn, type Spot } from './spots.js';

/** The page's own look, since an image inherits none. */
export interface ChartStyle {
  readonly width: number;
  readonly color: string;
  readonly accentColor: string;
  readonly fontFamily: string;
}

export interface Drawing {
  /** The data URL of an SVG. */
  readonly url: string;
  readonly spots: readonly Spot[];
  /** Whether its marks lie in rows, as ranked bars do. */
  readonly hasRows: boolean;
}

const HEIGHT_PX = 220;
const MAX_TICKS = 6;
const PX_PER_TICK = 90;
const PX_PER_LEGEND_ENTRY = 220;
/** Vega passes these on from the data, and one of them makes an SVG unreadable. */
const NOT_IN_XML = /[^\t\n\r\x20-\uFFFD]/g;

export async function draw(given: Record<string, unknown>, style: ChartStyle): Promise<Drawing> {
  const fit = ('mark' in given || 'layer' in given) && {
    width: style.width,
    autosize: { type: 'fit-x', contains: 'padding' },
  };
  // Vega marks the rows that it is given.
  const { spec } = compile({ ...structuredClone(given), ...fit } as TopLevelSpec, {
    config: configFor(style),
    logger: logger(None),
  });

  let refusal: Error | undefined;
  const refuse = (): Promise<never> => Promise.reject((refusal = new Error('A chart may not load a URL.')));
  const loader: Loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };
  // The interpreter needs no `eval`, so a page's content security policy can forbid that.
  const view = new View(parse(spec, {}, { ast: true }), {
    renderer: 'none',
    expr: expressionInterpreter,
    loader,
    logLevel: None,
  });
  try {
    const svg = (await view.toSVG()).replace(NOT_IN_XML, ' ');
    if (refusal) throw refusal;
    return {
      url: await dataUrlOf(new Blob([svg], { type: 'image/svg+xml' })),
      spots: spotsIn(view),
      hasRows: !!spec.scales?.some(({ name, type }) => name === 'y' && type === 'band'),
    };
  } finally {
    view.finalize();
  }
}

function configFor({ color, accentColor, fontFamily, width }: ChartStyle): Config {
  const text = {
    labelColor: color,
    titleColor: color,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: 500 as const,
  };
  const rules = { domain: false, ticks: false, gridColor: color, gridOpacity: 0.15 };
  const tickCount = Math.min(Math.max(Math.floor(width / PX_PER_TICK), 2), MAX_TICKS);
  return {
    font: fontFamily,
    background: 'transparent',
    // Fitting the width moves the ticks, so the last label may reach past the plot.
    padding: { left: 5, top: 5, bottom: 5, right: 24 },
    view: { stroke: null, step: 28, continuousHeight: HEIGHT_PX },
    title: { color, anchor: 'start' },
    axis: { ...text, ...rules, labelPadding: 8, titlePadding: 10, labelLimit: width * 0.4 },
    axisX: {
      tickCount,
      labelFlush: false,
      labelOverlap: 'greedy',
      labelSeparation: 8,
      titleLimit: width / 2,
    },
    axisY: { tickCount: 5, titleLimit: HEIGHT_PX },
    legend: {
      ...text,
      orient: 'bottom',
      columns: Math.max(Math.floor(width / PX_PER_LEGEND_ENTRY), 1),
      labelLimit: PX_PER_LEGEND_ENTRY - 50,
    },
    mark: { color: accentColor, tooltip: true },
    scale: { bandPaddingInner: 0.3 },
  };
}
