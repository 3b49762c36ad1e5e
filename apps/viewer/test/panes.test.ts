import { Agent, ask, askHuman, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteSessions } from '@af/sessions-sqlite';
import { expect, test } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { downloadFrom, presenting } from './presenting.js';

const SCRIPT = '<script>alert(1)</script>';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${SCRIPT}</svg>`;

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
          panes.map((pane) =>
            pane.textContent.slice(pane.firstChild.textContent.length).replace(/Download CSV$/, ''),
          ),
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

describeInBrowser('a table', (open) => {
  async function panesOf(...artifacts) {
    const { page } = await open(await presenting(artifacts));
    return artifacts.map((_, index) => page.locator('figure').nth(index));
  }

  test('has its labels before columns that are named for years', async () => {
    const [pane] = await panesOf(['application/json', '[{"region":"N","2022":1,"2023":2}]']);
    expect((await downloadFrom(pane, 'Download CSV')).text).toBe('\uFEFFregion,2022,2023\r\nN,1,2\r\n');
  });

  test('downloads as CSV in which text is no formula, and numbers are numbers', async () => {
    const cases = [
      ['=1+1', "'=1+1"],
      ['+49 30', "'+49 30"],
      ['-2+3', "'-2+3"],
      ['@SUM(A1)', "'@SUM(A1)"],
      [' =1+1', "' =1+1"],
      ['\tx', `"'\tx"`],
      [-5.5, '-5.5'],
      [-1e-7, '-1e-7'],
      ['-12345678901234567890', '-12345678901234567890'],
      ['Köln 東京', 'Köln 東京'],
      ['a,"b"\nc', '"a,""b""\nc"'],
      ['a;=1', '"a;=1"'],
      [{ a: 1 }, '"{""a"":1}"'],
      [null, '""'],
      ['x'.repeat(600), 'x'.repeat(600)],
    ];
    const [json, csv] = await panesOf(
      ['application/json', cases.map(([cell]) => ({ '=name': cell })), 'table', 'result.json'],
      ['text/csv', 'zip;sum\n02134;-1.200,5\n'],
    );
    expect(await downloadFrom(json, 'Download CSV')).toEqual({
      name: 'result.csv',
      text: `\uFEFF'=name\r\n${cases.map(([, field]) => `${field}\r\n`).join('')}`,
    });
    expect((await downloadFrom(csv, 'Download CSV')).text).toBe('\uFEFFzip,sum\r\n02134,-1200.5\r\n');
    expect((await downloadFrom(csv, 'Download')).text).toBe('zip;sum\n02134;-1.200,5\n');
  });

  test('of 150,000 rows of CSV scrolls to its end', async () => {
    const rows = Array.from({ length: 150_000 }, (_, n) => `${n},Customer ${n},North-west,2024-03-01,9.5`);
    const [pane] = await panesOf(['text/csv', `id,name,region,day,sum\n${rows.join('\n')}`]);
    await pane.getByRole('table').press('End');
    await pane.getByRole('cell', { name: 'Customer 149999' }).waitFor();
    expect(await pane.getByRole('row').count()).toBeLessThan(40);
    expect(await pane.locator('.af-note span').textContent()).toBe('150,000 rows');
  });

  test('that is cut gives the whole count, and downloads whole', async () => {
    const names = Array.from({ length: 120 }, (_, n) => `c${n}`);
    const [long, wide] = await panesOf(
      ['application/json', Array(500_001).fill({ n: 1 })],
      ['text/csv', `${names}\n${names.map((_, n) => n)}\n`],
    );
    expect(await long.locator('.af-note span').textContent()).toBe('The first 500,000 of 500,001 rows');
    expect(await wide.locator('.af-note span').textContent()).toBe('1 row · the first 100 of 120 columns');
    expect((await downloadFrom(long, 'Download CSV')).text.match(/1/g)).toHaveLength(500_001);
    expect((await downloadFrom(wide, 'Download CSV')).text).toContain(names.join());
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
