import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { isRecord } from '../format.js';
import { defineView, type ArtifactView } from '../registry.js';
import { ChartImage } from './chart-image.js';
import { chartTable } from './chart-table.js';
import { JSON_TYPES, jsonIn } from './payload.js';
import { TableFooter } from './table-footer.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { Drawing } from './vega.js';

type Spec = Record<string, unknown>;

/** Each leads to further specs, and the data may be at any level. */
const NESTING_KEYS = ['spec', 'layer', 'concat', 'hconcat', 'vconcat'];

function hasAtAnyLevel(spec: unknown, key: string): boolean {
  return (
    isRecord(spec) &&
    (key in spec || NESTING_KEYS.some((nest) => [spec[nest]].flat().some((part) => hasAtAnyLevel(part, key))))
  );
}

/** A model wrote the spec. It is drawn as an image, which can neither run script nor fetch. */
function Chart({ data: spec, meta }: { data: Spec; meta: ArtifactMeta }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [themeChanges, setThemeChanges] = useState(0);
  const [drawn, setDrawn] = useState<Drawing | Error>();
  const rows = useMemo(() => chartTable(spec), [spec]);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    let isCurrent = true;
    const { color, accentColor, fontFamily } = getComputedStyle(frame.current!);
    void import('./vega.js')
      .then(({ draw }) => draw(spec, { width, color, accentColor, fontFamily }))
      .catch((error: Error) => error)
      .then((outcome) => isCurrent && setDrawn(outcome));
    return () => void (isCurrent = false);
  }, [spec, width, themeChanges]);

  if (drawn instanceof Error) throw drawn;
  const alt = typeof spec.description === 'string' ? spec.description : (meta.label ?? 'A chart');
  return (
    <>
      <div ref={frame} className="af-chart" onTransitionEnd={() => setThemeChanges((count) => count + 1)}>
        {drawn ? <ChartImage drawing={drawn} alt={alt} /> : <p className="af-card">Drawing…</p>}
      </div>
      {rows && <TableFooter table={rows.table} meta={meta} shownRows={rows.drawnRows} />}
    </>
  );
}

export const chartView: ArtifactView = defineView({
  name: 'chart',
  kinds: ['chart/vega-lite'],
  mediaTypes: JSON_TYPES,
  async read(payload) {
    const spec = await jsonIn(payload);
    return hasAtAnyLevel(spec, 'mark') && hasAtAnyLevel(spec, 'data') ? (spec as Spec) : undefined;
  },
  component: Chart,
});
