import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileArtifacts } from '@af/artifacts-file';
import { findChromium } from '@af/test-support/chromium';
import { describeUnless } from '@af/test-support/required';
import { startViewer } from '@af/viewer';
import { afterAll, expect, onTestFinished } from 'vitest';

export const DATA = join(import.meta.dirname, '../node_modules/vega-datasets/data');
export const TTL_MS = 60_000;

/** A viewer on a folder of its own, with a clock that a test can move. */
export async function startOwnViewer(model?, more = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'af-viewer-'));
  const clock = { now: Date.now() };
  const store = fileArtifacts({
    directory: join(folder, 'store'),
    retention: { ttlMs: TTL_MS },
    now: () => clock.now,
  });
  const options = { store, sessionsFile: join(folder, 'sessions.db'), port: 0, model, ...more };
  let viewer;
  onTestFinished(async () => (await viewer?.close(), rmSync(folder, { recursive: true })));
  viewer = await startViewer(options);
  const { url } = viewer;
  const stop = async () => (await viewer.close(), (viewer = undefined));
  const start = async (changes = {}) =>
    (viewer = await startViewer({ ...options, ...changes, port: Number(new URL(url).port) }));
  return { ...options, url, clock, stop, start };
}

/** One for all of a file's suites, started when a test first opens a page. */
let browser;
afterAll(async () => (await browser)?.close());

/** Gives the suite `open`, which shows a viewer in a new page. A test fails if that page throws or opens a dialog. */
export function describeInBrowser(name, suite) {
  const { executablePath, missing } = findChromium();
  describeUnless(missing, name, () => {
    suite(async function open({ url }, options = {}) {
      browser ??= import('playwright-core').then(({ chromium }) =>
        chromium.launch({ executablePath, args: ['--disable-quic'] }),
      );
      const context = await (await browser).newContext({ locale: 'en-US', ...options });
      const page = await context.newPage();
      const [problems, requests] = [[], []];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('dialog', (dialog) => (problems.push('a script ran'), dialog.dismiss()));
      page.on('request', (request) => requests.push(request.url()));
      onTestFinished(async () => (await context.close(), expect(problems).toEqual([])));
      await page.addInitScript(() => window.origin !== 'null' && (localStorage['af.session'] ??= 's'));
      await page.goto(url);

      async function ask(question, file?) {
        if (file) await page.setInputFiles('input[type=file]', file);
        await page.getByLabel('Your question').fill(question);
        await page.keyboard.press('Enter');
      }
      return { page, requests, ask, sees: (text) => page.getByText(text).first().waitFor() };
    });
  });
}
