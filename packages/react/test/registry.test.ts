import { AskPane, defineView, stockViews } from '@af/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { viewsFor } from '../src/registry.js';

const views = [...stockViews, { name: 'map', kinds: ['geo/points'] }];

test.each([
  ['geo/points', 'application/json', 'table', ['map', 'table', 'chart', 'json', 'text']],
  ['file/json', 'application/json', 'raw JSON', ['json', 'chart', 'table', 'text']],
  ['file/csv', 'Text/CSV; charset=utf-8', 'chart', ['table', 'text']],
  ['file/png', 'image/png', 'table', ['image']],
  ['file/zip', 'application/zip', 'image', []],
])('%s (%s) as %s tries the views %j', (kind, mediaType, as, names) => {
  expect(viewsFor(views, { kind, mediaType }, as).map(({ name }) => name)).toEqual(names);
});

test('a defined view draws what it has read, and declines what it has not', async () => {
  const view = defineView({
    name: 'loud',
    read: async (payload) => (await payload.text()).toUpperCase() || undefined,
    component: ({ data, meta }) => `${meta.label}: ${data}`,
  });
  expect(renderToStaticMarkup(await view.draw(new Blob(['hi']), { label: 'Note' }))).toBe('Note: HI');
  expect(await view.draw(new Blob([]), {})).toBeUndefined();
});

test('the approval of a script shows every call that it settles', () => {
  const calls = [7, 407].map((id) => ({
    toolCallId: `c${id}`,
    toolName: 'refund',
    question: 'Sure?',
    args: { id },
  }));
  const awaiting = { kind: 'approval', question: 'A script wants to make 2 calls.', calls };
  const text = renderToStaticMarkup(createElement(AskPane, { awaiting })).replace(/<.*?>|&quot;/g, '');
  expect(text).toContain('Sure? refund {id:7}Sure? refund {id:407}ApproveDeny');
});
