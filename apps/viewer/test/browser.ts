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

/** A context has a window, which costs as much as all the rest of a small test. So tests with equal options share one. */
const contexts = new Map();

async function contextWith(options) {
  const key = JSON.stringify(options);
  if (contexts.has(key)) return contexts.get(key);
  browser ??= import('playwright-core').then(({ chromium }) =>
    chromium.launch({
      executablePath: findChromium().executablePath,
      args: ['--disable-quic', '--disable-gpu'],
    }),
  );
  const context = await (await browser).newContext({ locale: 'en-US', ...options });
  // This page stays blank, and keeps the window open.
  await context.newPage();
  contexts.set(key, context);
  return context;
}

/** Closes a test's pages, and clears what they stored, since a later viewer may get the same port. */
async function tidy(context, url) {
  const [blank, ...opened] = context.pages();
  await Promise.all(opened.map((page) => page.close()));
  const devtools = await context.newCDPSession(blank);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'local_storage',
  });
  await devtools.detach();
}

/** Gives the suite `open`, which shows a viewer in a new page. A test fails if that page throws or opens a dialog. */
export function describeInBrowser(name, suite) {
  const { missing } = findChromium();
  describeUnless(missing, name, () => {
    suite(async function open({ url }, { viewport = undefined, ...options } = {}) {
      const context = await contextWith(options);
      const page = await context.newPage();
      if (viewport) await page.setViewportSize(viewport);
      const [problems, requests] = [[], []];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('dialog', (dialog) => (problems.push('a script ran'), dialog.dismiss()));
      page.on('request', (request) => requests.push(request.url()));
      onTestFinished(async () => (await tidy(context, url), expect(problems).toEqual([])));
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
