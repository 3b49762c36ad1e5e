import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DATA, describeInBrowser, startOwnViewer, TTL_MS } from './browser.js';
import { downloadFrom } from './presenting.js';

vi.mock('@af/runner-duckdb', () => import('./sql-in-process.js'));

const SALES = 'region,product,revenue\nNorth,Tea,10\nSouth,Tea,25.5\nNorth,Jam,20\n';
const WORKBOOK = new URL('../../../packages/readers/test/fixtures/orders.xlsx', import.meta.url);
const DARK_LABELS = 'rgb(154, 163, 181)';
const csv = (name = 'sales.csv', text = SALES) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
const chartText = async (page) =>
  atob((await page.locator('.af-chart img').last().getAttribute('src')).split(',')[1]);

describeInBrowser('the page', (open) => {
  test('a dropped file gives a chart, tickets and a replay, which last until they expire', async () => {
    const viewer = await startOwnViewer();
    const { page, ask, sees, requests } = await open(viewer);
    await sees('This analyst is scripted');
    expect(requests.filter((url) => /vega|markdown|timeline/.test(url))).toEqual([]);

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'sales.csv'));
      return transfer;
    }, SALES);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await ask('Total revenue by region?');
    await sees('It is highest for North, at 30.');
    expect(await chartText(page)).toMatch(/North.*South/s);
    expect(requests.join()).toContain('vega');

    const [chart] = (await viewer.store.list({ conversationId: 's' })).artifacts.filter(({ kind }) =>
      kind.startsWith('chart'),
    );
    expect(await page.locator(`#${chart.ref} a`).getAttribute('href')).toBe(`#${chart.parentRefs[0]}`);
    await sees(/≈ \d+ tokens kept out of the context/);
    await page.getByRole('button', { name: 'Replay' }).click();
    await page.locator('[aria-current=step]', { hasText: 'sql runs' }).waitFor();
    await page.getByLabel('Step').press('End');
    expect(await page.locator('.af-timeline pre').textContent()).toContain('It is highest for North, at 30.');

    await viewer.stop();
    await ask('Anyone there?');
    await sees('The server does not answer');
    expect(await page.getByLabel('Your question').inputValue()).toBe('Anyone there?');
    await viewer.start();
    await page.reload();
    await sees('Total revenue by region?');
    expect(await chartText(page)).toContain('North');

    viewer.clock.now += TTL_MS;
    await page.reload();
    await sees('This chart has expired');
    expect(await page.locator('figcaption').textContent()).toBe(
      `Total revenue by regionchart · ${chart.bytes} B · expired`,
    );
    await page.getByRole('button', { name: 'New chat' }).click();
    await sees('Ask about a data file');
  });

  test('the keyboard alone attaches, asks, picks after a reload, and downloads', async () => {
    const { page, sees } = await open(await startOwnViewer());
    const { keyboard } = page;
    async function tabTo(name, key = 'Tab') {
      for (let presses = 0; presses < 20; presses++) {
        if ((await page.evaluate(() => document.activeElement.textContent)) === name) return;
        await keyboard.press(key);
      }
      throw new Error(`The keyboard does not reach ${name}.`);
    }
    const choosing = page.waitForEvent('filechooser');
    await sees('Ask about a data file');
    await tabTo('Attach', 'Shift+Tab');
    await keyboard.press('Enter');
    await (await choosing).setFiles(csv());
    await keyboard.type('What is the revenue?\n');
    await sees('Which column shall I group by?');
    await page.reload();
    await sees('Which column shall I group by?');
    expect(await page.getByLabel('Measure').inputValue()).toBe('revenue');
    await tabTo('Draw the chart');
    await keyboard.press('Shift+Tab');
    await keyboard.type('product');
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await sees('highest for Tea, at 35.5');
    await sees('Replay');
    await tabTo('Download', 'Shift+Tab');
    const [download] = await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
    expect(download.suggestedFilename()).toBe('Total revenue by product.json');
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).data.values).toHaveLength(2);
  });

  test('markup in a file name, a column and a cell stays text, also at phone width', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const { page, ask, sees } = await open(await startOwnViewer(), { viewport: { width: 360, height: 700 } });
    await ask('Well?', csv(`${markup}.csv`, `${markup},n\n${markup},1\n`));
    await page.getByLabel('Group').selectOption(markup);
    await page.getByRole('button', { name: 'Draw the chart' }).click();
    await sees('Replay');
    expect(await page.locator('figcaption strong').textContent()).toBe(`Count of rows by ${markup}`);
    expect(await chartText(page)).not.toContain('<img');
    await ask('Show the table.');
    await page.getByRole('cell', { name: markup }).waitFor();
    await page.getByRole('button', { name: 'Tickets' }).click();
    await page.locator('aside strong', { hasText: `${markup}.csv` }).waitFor();
    expect(await page.locator('img').count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('the form keeps what was recognised while the file is chosen', async () => {
    const { page, ask, sees } = await open(await startOwnViewer());
    await ask('avg revenue by region', [csv(), csv('other.csv', 'region,revenue\nEast,1\nEast,2\n')]);
    await sees('Which file do you mean?');
    await page.getByLabel('File', { exact: true }).selectOption('other.csv');
    await page.getByRole('button', { name: 'Draw the chart' }).click();
    await sees(/Average revenue by region in other.csv.*East, at 1.5/s);
  });

  test('Tickets lists what the store does, and traces a chart to its workbook', async () => {
    const viewer = await startOwnViewer();
    const { page, ask, sees } = await open(viewer);
    await ask('amount by zip', { ...csv('sales.xlsx'), buffer: readFileSync(WORKBOOK) });
    await sees('Recording of a turn');
    const { artifacts } = await viewer.store.list({ conversationId: 's' });
    expect(await page.locator('aside li code').allTextContents()).toEqual(
      artifacts.map(({ ref }) => ref).reverse(),
    );
    expect(
      new Set(
        await page
          .locator('aside li')
          .getByText(/^from /)
          .allTextContents(),
      ),
    ).toEqual(new Set(['from sales.xlsx', 'from sales.xlsx: Orders', 'from sales Orders (result).json']));
  });

  test('a table downloads in its own order under its own name, and an unsent file is missed', async () => {
    const { page, ask, sees } = await open(await startOwnViewer());
    await ask('Show the table.', csv('by year.csv', 'region,2024,2023\nNorth,1,2\n'));
    expect(await downloadFrom(page.locator('figure'), 'Download CSV')).toEqual({
      name: 'by year (result).csv',
      text: '\uFEFFregion,2024,2023\r\nNorth,1,2\r\n',
    });

    await page.setInputFiles('input[type=file]', [csv('a.csv'), csv('b.csv')]);
    await sees('b.csv');
    await page.reload();
    await sees('a.csv and b.csv were not sent, and are no longer attached. Attach them again.');
    await page.setInputFiles('input[type=file]', csv('a.csv'));
    await sees('b.csv was not sent');
    await ask('Show the table.');
    await sees('a.csv: 3 rows.');
    expect(await page.getByRole('status').count()).toBe(0);
  });

  test('on a phone, a chart follows the theme, and a replay keeps its step in sight', async () => {
    const { page, ask } = await open(await startOwnViewer(), { viewport: { width: 360, height: 640 } });
    await ask('revenue by region', csv());
    expect(await chartText(page)).not.toContain(DARK_LABELS);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => chartText(page), { timeout: 20_000 }).toContain(DARK_LABELS);

    const shareInSight = (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio)).observe(element),
      );
    await page.getByRole('button', { name: 'Replay' }).click();
    for (const key of ['End', 'Home']) {
      await page.getByLabel('Step').press(key);
      for (const part of ['.af-controls', '[aria-current=step]', '.af-step'])
        expect(await page.locator(`.af-timeline ${part}`).evaluate(shareInSight)).toBeGreaterThan(0.95);
    }
  });

  test('a table of 200,000 rows scrolls to its end with few of them in the document', async () => {
    const { page, ask, sees, requests } = await open(await startOwnViewer());
    await ask(
      'Show the table.',
      csv('long.json', JSON.stringify(Array.from({ length: 200_000 }, (_, n) => ({ n })))),
    );
    await sees('Replay');
    await page.getByRole('table').press('End');
    const last = page.locator('[aria-rowindex="200001"] [role=cell]');
    await last.first().waitFor();
    expect(await last.allTextContents()).toEqual(['199999']);
    expect(await page.getByRole('row').count()).toBeLessThan(40);
    expect(requests.join()).not.toContain('vega');
  });

  test('a Parquet file is charted, and a broken file is explained', async () => {
    const { ask, sees } = await open(await startOwnViewer());
    await ask('Count by origin', join(DATA, 'flights-3m.parquet'));
    await sees('It is highest for ORD');
    await sees('MB of binary data');
    await ask('Show the table.', csv('bad.csv', 'a,b\n1,2\n1,2,3\n4,5\n'));
    await sees('data row 2 has more cells');
  });
});
