import { Agent } from '@af/agent';
import { mock } from '@af/agent/testing';
import { duckdbRunner } from '@af/runner-duckdb';
import { describe, expect, test } from 'vitest';
import { chart } from '../src/analyst/chart.js';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { downloadFrom, present, presenting, scope } from './presenting.js';

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };

/** What a model reads after it calls the tool. */
async function callChart(store, { rows, ...request }) {
  const data = JSON.stringify(rows);
  const { meta } = await store.put(scope, { kind: 'file/json', mediaType: 'application/json', data });
  const call = { name: 'chart', args: { rows: meta.ref, title: 'Sales', ...request } };
  let result;
  const provider = mock({
    respond({ messages }) {
      if (messages.at(-1).role !== 'tool') return { toolCalls: [call] };
      result = messages.at(-1).content;
      return 'Done.';
    },
  });
  await Agent.create({ provider, artifacts: store }).tool(chart).build().run('Go.', { sessionId: 's' });
  return result;
}

const bars = (pairs, more = {}) => ({
  rows: pairs.map(([group, total]) => ({ group, total })),
  mark: 'bar',
  x: 'total',
  y: 'group',
  ...more,
});
const line = (pairs) => ({ ...bars(pairs), mark: 'line', x: 'group', y: 'total' });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('the chart tool', () => {
  test.each([
    [bars(times(5001, (n) => [`g${n}`, n])), 'at most 5000 rows. Aggregate them with sql, or set top.'],
    [bars([]), 'at least one row'],
    [bars([['a', 1]], { x: 'sum' }), 'They have group, total.'],
    [bars([['a', 'b']]), 'Bars need numbers'],
  ])('says what it cannot draw (%#)', async (request, message) => {
    expect(await callChart((await startOwnViewer()).store, request)).toContain(message);
  });
});

describeInBrowser('a chart', (open) => {
  async function panesOf(viewer, options) {
    const { page } = await open(viewer, { timezoneId: 'America/Los_Angeles', ...options });
    const panes = viewer.presented.map((_, index) => page.locator('figure').nth(index));
    for (const pane of panes) await pane.locator('img').waitFor();
    return panes;
  }

  async function drawn(requests, options?) {
    const viewer = await startOwnViewer();
    const charts = [];
    for (const request of requests) {
      charts.push({ ref: /art_\w+/.exec(await callChart(viewer.store, request))[0], as: 'chart' });
    }
    return panesOf(await present(viewer, charts), options);
  }

  /** Lays out a pane's SVG, and gives the boxes of the labels in sight and of the marks. */
  const layoutOf = (pane) =>
    pane.locator('img').evaluate((image) => {
      const bytes = Uint8Array.from(atob(image.src.split(',')[1]), (char) => char.charCodeAt(0));
      const text = new TextDecoder().decode(bytes);
      const svg = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg');
      const corner = document.body.appendChild(svg).getBoundingClientRect();
      const boxesIn = (parent, selector) =>
        Array.from(parent.querySelectorAll(`${selector}:not([opacity="0"])`), (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const text = Array.from(element.childNodes, (line) => line.textContent).join(', ');
          return { text, x: x - corner.x, y: y - corner.y, width, height };
        });
      const [x, y] = Array.from(svg.querySelectorAll('.role-axis-label'), (axis) => boxesIn(axis, 'text'));
      const marks = boxesIn(svg, '.role-mark:is(.mark-rect, .mark-symbol) > path');
      svg.remove();
      return { x, y, marks, width: corner.width };
    });

  async function labelsOf(pane, axis) {
    return (await layoutOf(pane))[axis].map(({ text }) => text);
  }

  /** The lines of each mark's tooltip. */
  async function tooltipsOf(pane, gesture = 'hover') {
    const tooltips = [];
    for (const { x, y, width, height } of (await layoutOf(pane)).marks) {
      await pane.locator('img').scrollIntoViewIfNeeded();
      await pane.page().evaluate(() => new Promise(requestAnimationFrame));
      await pane.locator('img')[gesture]({ position: { x: x + width / 2, y: y + height / 2 } });
      tooltips.push(await pane.getByRole('tooltip').locator('div').allTextContents());
    }
    return tooltips;
  }

  test('with top draws the first of 150,000 groups, and its CSV has them all', async () => {
    const pairs = times(150_000, (n) => [`g${n}`, 150_000 - n]);
    const [pane] = await drawn([bars(pairs, { top: 30 })]);
    expect(await labelsOf(pane, 'y')).toEqual(times(30, (n) => `g${n}`));
    expect(await pane.textContent()).toContain('The first 30 of 150,000 rows');
    const { name, text } = await downloadFrom(pane, 'Download CSV');
    expect(name).toBe('Sales.csv');
    expect(text).toBe(`\uFEFFgroup,total\r\n${pairs.join('\r\n')}\r\n`);
    expect(JSON.parse((await downloadFrom(pane, 'Download')).text).data.values).toHaveLength(30);
  });

  test('keeps small, missing and negative values, and groups without a name', async () => {
    const [pane] = await drawn([
      bars([
        ['02134', 0.004],
        [null, 0.00123456789],
        ['', -0.002],
        ['7', null],
      ]),
    ]);
    expect(await labelsOf(pane, 'x')).toEqual(expect.arrayContaining(['−0.002', '0', '0.004']));
    expect(await tooltipsOf(pane)).toEqual([
      ['group: 02134', 'total: 0.004'],
      ['group: (no value)', 'total: 0.00123456789'],
      ['group: (empty)', 'total: -0.002'],
      ['group: 7', 'total: (no value)'],
    ]);
  });

  test('has ticks that are years, days or times, each once, in any time zone', async () => {
    const code = `SELECT TIMESTAMP '2024-03-01 08:00' + INTERVAL (range * 90) MINUTE AS plain,
      plain::TIMESTAMPTZ AS zoned, range AS total FROM range(2)`;
    const sql = await duckdbRunner().start({});
    const rows = JSON.parse((await sql.execute({ code })).artifacts[0].data);
    await sql.stop();
    const over = (...groups) => line(groups.map((group, index) => [group, index - 1]));
    const cases = [
      [over(2005, 2003, 2004), ['2003', '2004', '2005']],
      [over('2024-03-01', '2024-03-02', '2024-03-05'), ['Mar 1, 2024', 'Mar 2, 2024', 'Mar 5, 2024']],
      [over('2024-01-01', '2024-02-01'), ['Jan, 2024', 'Feb, 2024']],
      [{ ...over(), rows, x: 'plain' }, ['Mar 1, 08:00', 'Mar 1, 09:30']],
      [{ ...over(), rows, x: 'zoned' }, ['Mar 1, 08:00', 'Mar 1, 09:30']],
      [over(2004), ['2004']],
      [over('2024-03-01'), ['Mar 1, 2024']],
    ];
    const panes = await drawn(cases.map(([request]) => request));
    for (const [index, [request, labels]] of cases.entries()) {
      expect(await labelsOf(panes[index], 'x')).toEqual(labels);
      expect((await layoutOf(panes[index])).marks).toHaveLength(request.rows.length);
    }
    expect(await tooltipsOf(panes.at(-1))).toEqual([['group: 2024-03-01', 'total: -1']]);
  });

  test('cuts long labels on the axis, and gives them whole at a tap', async () => {
    const [first, second] = ['a', 'b'].map((end) => 'Long label '.repeat(27).padEnd(300, end));
    const [pane] = await drawn(
      [
        bars([
          [first, 2],
          [second, 1],
        ]),
      ],
      PHONE,
    );
    expect(await labelsOf(pane, 'y')).toEqual(times(2, () => expect.stringMatching(/^Long label.{0,20}…$/)));
    expect(await tooltipsOf(pane, 'tap')).toEqual([
      [`group: ${first}`, 'total: 2'],
      [`group: ${second}`, 'total: 1'],
    ]);
    const { x, width } = await pane.getByRole('tooltip').boundingBox();
    expect([x >= 0, x + width <= 375]).toEqual([true, true]);
  });

  test('takes any name for a column, and markup stays text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const [x, y, color] = ['a.b[0] "c" \'d\' \\', markup, 'two\nlines'];
    const rows = [{ [x]: 1, [y]: markup, [color]: 'constructor' }];
    const panes = await drawn(['bar', 'line', 'area', 'point'].map((mark) => ({ rows, mark, x, y, color })));
    for (const pane of panes) {
      expect(await tooltipsOf(pane)).toEqual([[`${x}: 1`, `${y}: ${markup}`, `${color}: constructor`]]);
      expect(await pane.locator('img').count()).toBe(1);
    }
  });

  test('takes any text for a group', async () => {
    const groups = ['constructor', '__proto__', 'toString', '10', '9', 'a & <b>', 'tab\vbed'];
    const [pane] = await drawn([bars(groups.map((group, n) => [group, n + 1]))]);
    expect(await labelsOf(pane, 'y')).toEqual(groups.with(-1, 'tab bed'));
    expect(await tooltipsOf(pane)).toEqual(groups.map((group, n) => [`group: ${group}`, `total: ${n + 1}`]));
  });

  test('draws integers past 2^53 in proportion, and gives all their digits', async () => {
    const totals = ['90000000000000001', '100000000000000001'];
    const [pane] = await drawn([line(totals.map((total, n) => [2000 + n, total]))]);
    expect((await labelsOf(pane, 'y')).at(-1)).toBe('1e+17');
    expect((await tooltipsOf(pane)).map(([, total]) => total)).toEqual(
      totals.map((total) => `total: ${total}`),
    );
  });

  test('says how many rows have no place on a line', async () => {
    const [pane] = await drawn([
      line([
        [2001, 1],
        [2002, null],
        [2003, 3],
        [null, 4],
      ]),
    ]);
    expect(await tooltipsOf(pane)).toEqual([
      ['group: 2001', 'total: 1'],
      ['group: 2003', 'total: 3'],
    ]);
    const url = await pane.locator('img').getAttribute('src');
    expect(atob(url.split(',')[1])).toContain('Rows not drawn for a missing value: 2');
  });

  test('fits a phone, with labels that stand apart', async () => {
    const day = (n) => new Date(Date.UTC(2024, 0, 1 + n)).toJSON().slice(0, 10);
    const panes = await drawn(
      [
        bars(times(30, (n) => [`A rather long name ${n}`, 987_654 - n * 40_000])),
        bars(
          times(80, (n) => [`Name ${n}`, n]),
          { x: 'group', y: 'total' },
        ),
        line(times(20, (n) => [2000 + n, n * 1e9])),
        line(times(12, (n) => [day(n), n])),
        line(times(14, (n) => [day(n + 3), n * 1e-7])),
        line(times(400, (n) => [day(n), n])),
        { ...bars(times(8, (n) => [`A rather long name ${n}`, n])), color: 'group' },
      ],
      PHONE,
    );
    for (const pane of panes) {
      const { x: labels, width } = await layoutOf(pane);
      expect(width).toBeLessThanOrEqual((await pane.locator('.af-chart').boundingBox()).width);
      expect(labels.length).toBeGreaterThan(1);
      expect(labels.at(-1).x + labels.at(-1).width).toBeLessThanOrEqual(width);
      const gaps = labels.slice(1).map(({ x }, index) => x - labels[index].x - labels[index].width);
      expect(Math.min(...gaps)).toBeGreaterThan(4);
    }
  });

  test('that release 1 stored is drawn, with tooltips and both downloads', async () => {
    const spec = {
      $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
      data: { values: [{ x: 30.5, y: 'North' }] },
      mark: 'bar',
      encoding: {
        x: { field: 'x', title: 'Total revenue', type: 'quantitative' },
        y: { field: 'y', title: null, type: 'nominal', sort: null },
      },
    };
    const [pane] = await panesOf(await presenting([['application/json', spec, 'chart']]));
    expect(await tooltipsOf(pane)).toEqual([['Total revenue: 30.5', 'y: North']]);
    expect((await downloadFrom(pane, 'Download CSV')).text).toBe('\uFEFFTotal revenue,y\r\n30.5,North\r\n');
    expect(JSON.parse((await downloadFrom(pane, 'Download')).text)).toEqual(spec);
  });
});
