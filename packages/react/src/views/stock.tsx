import { useState, type ReactElement } from 'react';
import { defineView, type ArtifactView } from '../registry.js';
import { chartView } from './chart.js';
import { dataUrlOf, JSON_TYPES, jsonIn } from './payload.js';
import { tableView } from './table.js';
import type { ArtifactMeta } from '@af/artifacts-core';

const MAX_TEXT_CHARS = 200_000;

function Text({ data }: { data: string }): ReactElement {
  return (
    <>
      <pre className="af-text" tabIndex={0}>
        {data.slice(0, MAX_TEXT_CHARS).toWellFormed() || 'This is empty.'}
      </pre>
      {data.length > MAX_TEXT_CHARS && (
        <p className="af-note">This is only the start. The download has all of it.</p>
      )}
    </>
  );
}

function Image({ data, meta }: { data: string; meta: ArtifactMeta }): ReactElement {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('The browser cannot read the image.');
  return (
    <img className="af-image" src={data} alt={meta.label ?? 'An image'} onError={() => setBroken(true)} />
  );
}

/** In the order in which they are tried. Markup is shown as its source. */
export const stockViews: readonly ArtifactView[] = [
  chartView,
  tableView,
  defineView({ name: 'image', mediaTypes: ['image/*'], read: dataUrlOf, component: Image }),
  defineView({
    name: 'json',
    mediaTypes: JSON_TYPES,
    read: async (payload): Promise<string | undefined> => JSON.stringify(await jsonIn(payload), null, 2),
    component: Text,
  }),
  defineView({
    name: 'text',
    mediaTypes: ['text/*', ...JSON_TYPES, 'application/x-ndjson', 'application/xml', 'application/yaml'],
    read: (payload) => payload.text(),
    component: Text,
  }),
];
