import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { emulate, hang, KEY, MODEL, PICK, SALES, SUM } from './emulator.js';

vi.mock('@af/runner-duckdb', () => import('./sql-in-process.js'));

const AF = join(import.meta.dirname, '../../cli/bin/af.js');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const questionsOn = (page) => page.locator('.asked > *').allTextContents();
const until = (read) => expect.poll(read, { timeout: 20_000 });
const INTERRUPTIONS = [
  ['Stop', (page) => press(page, 'Stop')],
  ['a reload', (page) => page.reload()],
];

/** A viewer whose store holds each put back until `release` is called. */
async function withSlowStore() {
  const { store } = await startOwnViewer();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const put = vi.fn(async (...args) => (await released, store.put(...args)));
  const viewer = await startOwnViewer(MODEL, { store: { ...store, put } });
  onTestFinished(() => release());
  return { viewer, put, release };
}

describeInBrowser('a question', (open) => {
  test('outlasts a model that fails, and Retry works after a reload and after a pick', async () => {
    const refusal = { status: 401, error: { message: `Incorrect API key provided: ${KEY}` } };
    await emulate(refusal, PICK, refusal, ...SUM);
    const viewer = await startOwnViewer(MODEL);
    const { page, ask, sees } = await open(viewer);
    await ask('Sum?', SALES);
    await sees('refused the key (401). Correct OPENAI_API_KEY');
    expect(await page.content()).not.toContain(KEY);
    await page.reload();
    await press(page, 'Retry');
    await press(page, '2025');
    await sees('refused the key');
    await press(page, 'Retry');
    await sees('Replay');
    await sees('The sum is 42.');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Sum?']);
    expect(await page.locator('[role=alert], [role=note], .retry').count()).toBe(0);
    const { artifacts } = await viewer.store.list({ conversationId: 's' });
    expect(artifacts.filter(({ label }) => label === 'sales.csv')).toHaveLength(1);
  });

  test.each(INTERRUPTIONS)('stays after %s, and its file can be asked about', async (_, interrupt) => {
    const asked = await emulate(hang, ...SUM);
    const { page, ask, sees } = await open(await startOwnViewer(MODEL));
    await ask('Mean?', SALES);
    await until(() => asked).toHaveLength(1);
    await interrupt(page);
    await sees('was stopped');
    await page.getByRole('button', { name: 'Retry' }).waitFor();
    await ask('Sum?');
    await sees('The sum is 42.');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Mean?', 'Sum?']);
  });

  test.each(INTERRUPTIONS)('stays after %s while its file is being stored', async (_, interrupt) => {
    await emulate(...SUM);
    const { viewer, put, release } = await withSlowStore();
    const { page, ask, sees } = await open(viewer);
    await ask('Sum?', SALES);
    await until(() => put).toHaveBeenCalled();
    await Promise.all([page.waitForResponse('**/activity'), interrupt(page)]);
    await sees('Working…');
    release();
    await sees('was stopped');
    await press(page, 'Retry');
    await sees('The sum is 42.');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Sum?']);
    expect(await page.getByLabel('Your question').inputValue()).toBe('');
  });

  test('stays if the server closes while its file is being stored', async () => {
    await emulate();
    const { viewer, put, release } = await withSlowStore();
    const { page, ask, sees } = await open(viewer);
    await ask('Sum?', SALES);
    await until(() => put).toHaveBeenCalled();
    const stopping = viewer.stop();
    await sees('The server does not answer');
    release();
    await stopping;
    await viewer.start();
    await page.reload();
    await sees('was stopped');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Sum?']);
  });

  test('comes back to the composer if its upload is interrupted', async () => {
    const { page, ask, sees } = await open(await startOwnViewer());
    await page.route(
      '**/invoke',
      (route) => route.request().headers().accept === 'text/event-stream' || route.continue(),
    );
    await ask('Sum?', SALES);
    await press(page, 'Stop');
    await page.getByLabel('Remove sales.csv').waitFor();
    await press(page, 'Send');
    await sees('Working…');
    await page.reload();
    await sees('Attach sales.csv again.');
    await until(() => page.getByLabel('Your question').inputValue()).toBe('Sum?');
    await page.reload();
    await until(() => page.getByLabel('Your question').inputValue()).toBe('Sum?');
  });

  test('stays after Ctrl+C on af serve, and Retry works once that is back', async () => {
    const asked = await emulate(hang, ...SUM);
    const cwd = mkdtempSync(join(tmpdir(), 'af-viewer-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    async function serve(port) {
      const server = spawn(process.execPath, [AF, 'serve', '--model', MODEL, '--port', port], { cwd });
      const exit = once(server, 'exit');
      const interrupt = () => (server.kill('SIGINT'), exit);
      onTestFinished(interrupt);
      return { url: /http\S+/.exec(await once(server.stdout, 'data'))[0], interrupt };
    }
    const { url, interrupt } = await serve('0');
    const { page, ask, sees } = await open({ url });
    await ask('Sum?', SALES);
    await until(() => asked).toHaveLength(1);
    expect(await interrupt()).toEqual([0, null]);
    await sees('was stopped');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Sum?']);

    await serve(new URL(url).port);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.getByText('was stopped').waitFor();
    await press(page, 'Retry');
    await sees('The sum is 42.');
    expect(await questionsOn(page)).toEqual(['sales.csv', 'Sum?']);
  });
});
