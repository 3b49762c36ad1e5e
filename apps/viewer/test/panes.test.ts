import { Agent, ask, askHuman, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteSessions } from '@af/sessions-sqlite';
import { expect, test } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';

const scope = { conversationId: 's' };
const SCRIPT = '<script>alert(1)</script>';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${SCRIPT}</svg>`;

/** A viewer whose session has presented each `[mediaType, data, as?]`. */
async function presenting(artifacts) {
  const viewer = await startOwnViewer();
  const presented = [];
  for (const [mediaType, data, as = 'file'] of artifacts) {
    const { meta } = await viewer.store.put(scope, { kind: 'test/data', mediaType, data });
    presented.push({ ref: meta.ref, as, snapshot: meta });
  }
  const sessions = sqliteSessions({ file: viewer.sessionsFile });
  await sessions.update(scope, () =>
    JSON.stringify({ version: 1, turns: [{ id: 't', messages: [], presented }] }),
  );
  await sessions.close();
  return { ...viewer, presented };
}

describeInBrowser('a pane', (open) => {
  test('is never blank, and a chart fetches nothing', async () => {
    const image = {
      mark: 'image',
      data: { values: [{ u: '/leak.png' }] },
      encoding: { url: { field: 'u' } },
    };
    const cases = [
      [['text/csv', 'Title\nzip;n\n02134;1,5\n'], 'zipn021341,51 row · skipped "Title" above the header.'],
      [['application/json', '[{"id":12345678901234567890}]'], 'id123456789012345678901 row'],
      [['application/x-ndjson', '{"a":1}\n{"b":[2]}\n'], 'ab1[2]2 rows'],
      [['application/json', { a: 1 }, 'chart'], '{\n  "a": 1\n}'],
      [['application/json', '{cut'], '{cut'],
      [['text/html', SCRIPT], SCRIPT],
      [['text/plain', ''], 'This is empty.'],
      [['application/zip', Uint8Array.of(1)], expect.stringContaining('no view for this application/zip')],
      [['image/png', Uint8Array.of(1)], expect.stringContaining('cannot read the image')],
      [
        ['application/json', { mark: 'nonsense', data: { values: [] } }],
        expect.stringContaining('cannot be shown'),
      ],
      [
        ['application/json', { mark: 'bar', data: { url: '/leak.json' } }],
        expect.stringContaining('may not load a URL'),
      ],
      [['application/json', image], expect.stringContaining('may not load a URL')],
    ];
    const { page, requests } = await open(await presenting(cases.map(([artifact]) => artifact)), {
      bypassCSP: true,
    });
    const bodies = () =>
      page
        .locator('figure')
        .evaluateAll((panes) =>
          panes.map((pane) => pane.textContent.slice(pane.firstChild.textContent.length)),
        );
    await expect.poll(bodies, { timeout: 20_000 }).toEqual(cases.map(([, shown]) => shown));
    expect(requests.join()).not.toContain('leak');
  });

  test('draws layered and concatenated charts whose parts hold the data', async () => {
    const part = { mark: 'bar', data: { values: [{ a: 1 }] }, encoding: { x: { field: 'a' } } };
    const { page } = await open(
      await presenting(['layer', 'hconcat'].map((key) => ['application/json', { [key]: [part, part] }])),
    );
    await expect.poll(() => page.locator('.af-chart img').count(), { timeout: 20_000 }).toBe(2);
  });

  test('stored SVG and HTML run no script, in a pane or at their own address', async () => {
    const viewer = await presenting([
      ['image/svg+xml', SVG],
      ['text/html', SCRIPT],
    ]);
    const { page } = await open(viewer, { extraHTTPHeaders: { 'x-session-id': 's' } });
    await expect.poll(() => page.locator('.af-image').evaluate((image) => image.naturalWidth)).toBe(9);

    const urls = viewer.presented.map(({ ref }) => `${viewer.url}/api/artifacts/${ref}`);
    for (const url of urls) await expect(page.goto(url)).rejects.toThrow('Download is starting');
    // As if a gateway had dropped the header that makes it a download.
    await page.route('**/artifacts/*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), 'content-disposition': 'inline' } });
    });
    for (const url of urls) {
      await page.goto(url);
      expect(await page.evaluate(() => window.origin)).toBe('null');
    }
  });
});

describeInBrowser('an ask', (open) => {
  /** Pauses the viewer's session at a call of `tool`, and resolves to the decision that the page then sends. */
  async function decisionAfter(act, execute, ...middleware) {
    const viewer = await startOwnViewer();
    const sessions = sqliteSessions({ file: viewer.sessionsFile });
    const provider = mock({ replies: [{ toolCalls: [{ name: 'tool' }] }] });
    await Agent.create({ provider, sessions, artifacts: viewer.store })
      .tool(defineTool({ name: 'tool', description: '', execute: (_, ctx) => execute(ctx, viewer) }))
      .toolMiddleware(...middleware)
      .build()
      .run('Go.', { sessionId: 's' });
    await sessions.close();
    viewer.clock.now += 1000;
    const { page } = await open(viewer);
    const [request] = await Promise.all([
      page.waitForRequest((each) => each.postData()?.includes('decision')),
      act(page),
    ]);
    return request.postDataJSON().decision;
  }

  const picking = (lifeMs) => async (ctx, viewer) => {
    const data = { options: Array.from({ length: 200 }, (_, i) => ({ id: `c${i}`, label: `City ${i}` })) };
    const expiresAt = viewer.clock.now + lifeMs;
    const { ref } = await ctx.artifacts.put({
      kind: 'ui/props',
      mediaType: 'application/json',
      data,
      expiresAt,
    });
    askHuman({ question: 'Which?', component: { componentId: 'option-picker', propsRef: ref } });
  };

  test('with 200 options in propsRef can be filtered', async () => {
    async function act(page) {
      await page.getByLabel('Filter the options').fill('city 142');
      await page.locator('.af-options button').click();
    }
    expect(await decisionAfter(act, picking(9000))).toBe('c142');
  });

  test('whose props have expired takes text', async () => {
    const act = (page) => page.getByLabel('Your answer').pressSequentially('Oslo\n');
    expect(await decisionAfter(act, picking(500))).toBe('Oslo');
  });

  test('for approval can be denied', async () => {
    const act = (page) => page.getByRole('button', { name: 'Deny' }).click();
    expect(
      await decisionAfter(act, () => {}, { name: 'm', onToolCall: () => ask({ question: 'Sure?' }) }),
    ).toBe(false);
  });
});
