import { useEffect, useRef, useState, type ReactElement } from 'react';
import { isRecord } from '../format.js';
import { defineView, type ArtifactView } from '../registry.js';
import { dataUrlOf, JSON_TYPES, jsonIn } from './payload.js';
import type { ArtifactMeta } from '@af/artifacts-core';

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
  const [drawn, setDrawn] = useState<string | Error>();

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
      .then(({ toSvg }) => toSvg(spec, { width, color, accentColor, fontFamily }))
      .then((svg) => dataUrlOf(new Blob([svg], { type: 'image/svg+xml' })))
      .catch((error: Error) => error)
      .then((outcome) => isCurrent && setDrawn(outcome));
    return () => void (isCurrent = false);
  }, [spec, width]);

  if (drawn instanceof Error) throw drawn;
  const alt = typeof spec.description === 'string' ? spec.description : (meta.label ?? 'A chart');
  return (
    <div ref={frame} className="af-chart">
      {drawn ? <img src={drawn} alt={alt} /> : <p className="af-card">Drawing…</p>}
    </div>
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
