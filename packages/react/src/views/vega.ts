// Large, so it is loaded only when a chart is shown.
import { logger, None, parse, View, type Loader } from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile, type Config, type TopLevelSpec } from 'vega-lite';

/** The page's own look, since an image inherits none. */
export interface ChartStyle {
  readonly width: number;
  readonly color: string;
  readonly accentColor: string;
  readonly fontFamily: string;
}

export async function toSvg(given: Record<string, unknown>, style: ChartStyle): Promise<string> {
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
    const svg = await view.toSVG();
    if (refusal) throw refusal;
    return svg;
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
  return {
    font: fontFamily,
    background: 'transparent',
    view: { stroke: null, step: 28, continuousHeight: 220 },
    title: { color, anchor: 'start' },
    axis: { ...text, ...rules, labelPadding: 8, titlePadding: 10, labelLimit: width / 3 },
    axisQuantitative: { tickCount: 5 },
    legend: { ...text, orient: 'bottom' },
    mark: { color: accentColor },
    bar: { cornerRadiusEnd: 3 },
    scale: { bandPaddingInner: 0.3 },
  };
}
