import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClaimCheck } from '@af/agent/claim-check';
import { fileArtifacts } from '@af/artifacts-file';
import { startInspector } from '@af/inspector';
import { quickjsRunner } from '@af/runner-quickjs';
import { findChromium } from '@af/test-support/chromium';
import { describeUnless } from '@af/test-support/required';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';

const SCOPE = { tenant: 'acme', conversationId: 'größe <b>1</b>' };
const ORDERS = Array.from({ length: 2000 }, (_, id) => ({ id, total: id % 7 }));
const MARKUP = '<img src=x onerror=alert(1)>';
const TOOLS = {
  orders: () => ORDERS,
  notes: () => `${MARKUP} and more\n`.repeat(220),
  login: () => 'welcome',
};
const query = quickjsRunner();
const refIn = (text) => /art_\w{22}/.exec(text)[0];

/** An inspector on a store of its own, and a way to make recorded calls there. */
async function start() {
  const directory = mkdtempSync(join(tmpdir(), 'af-inspector-'));
  const store = fileArtifacts({ directory, now: () => Date.now() });
  const { url, close } = await startInspector({ store, scopes: async () => [SCOPE] });
  onTestFinished(async () => (await close(), rmSync(directory, { recursive: true })));
  const conversation = createClaimCheck({ store, records: true, query, scripts: { tools: 'all' } }).open(
    SCOPE,
    {
      tools: Object.keys(TOOLS).map((name) => ({ name })),
    },
  );
  let calls = 0;
  const runTool = ({ name }) => TOOLS[name]();
  const call = async (name, args = {}) =>
    (await conversation.run({ id: `call-${++calls}`, name, args }, TOOLS[name], { runTool })).text;
  return { url, store, directory, call };
}

test('nothing is answered without the token, or under another host name', async () => {
  const { url } = await start();
  const { origin } = new URL(url);
  for (const path of ['/', '/api/overview', `/${'0'.repeat(32)}/api/overview`, '//contents/artifacts/x'])
    expect((await fetch(origin + path)).status).toBe(403);
  const renamed = await new Promise((resolve) => get(url, { headers: { host: 'example.test' } }, resolve));
  expect(renamed.resume().statusCode).toBe(403);
  const { status, headers } = await fetch(`${url}api/overview`);
  expect([status, headers.get('referrer-policy'), headers.get('cache-control')]).toEqual([
    200,
    'no-referrer',
    'no-store',
  ]);
});

test("an unfinished script's log, which is stored with its secrets, is served only masked", async () => {
  const { url, store, call } = await start();
  const log = refIn(
    await call('run_script', { code: `await tools.login({ password: 'hunter' + 22 }); throw 1` }),
  );
  const orders = refIn(await call('orders'));
  expect(JSON.stringify((await store.get(SCOPE, log)).data)).toContain('hunter22');
  const { sessionId, calls } = await (await fetch(`${url}api/origins/${log}`)).json();
  expect(calls[0].log.calls).toMatchObject([{ tool: 'login', args: { password: '[masked]' } }]);
  const headers = { 'x-session-id': sessionId, 'content-type': 'application/json' };
  const statuses = async (ref) => [
    (await fetch(`${url}contents/artifacts/${ref}`, { headers, method: 'GET' })).status,
    (
      await fetch(`${url}contents/invoke`, {
        headers,
        method: 'POST',
        body: JSON.stringify({ op: 'artifact-get', ref }),
      })
    ).status,
  ];
  expect([await statuses(log), await statuses(orders)]).toEqual([
    [404, 404],
    [200, 200],
  ]);
});

const { executablePath, missing } = findChromium();
describeUnless(missing, 'the page', () => {
  let browser;
  afterAll(() => browser?.close());

  /** At a phone's width. The test fails if the page throws or opens a dialog. */
  async function open(url) {
    browser ??= await (
      await import('playwright-core')
    ).chromium.launch({ executablePath, args: ['--disable-quic'] });
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 375, height: 740 } });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('dialog', (dialog) => (problems.push('a script ran'), dialog.dismiss()));
    onTestFinished(async () => (await page.close(), expect(problems).toEqual([])));
    await page.goto(url);
    async function sees(text) {
      await page.getByText(text).first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    return { page, sees };
  }

  test('an answer is traced to its data and to an input that has expired', async () => {
    const { url, directory, call } = await start();
    const { page, sees } = await open(url);
    await sees('No calls are recorded here yet');

    const orders = refIn(await call('orders', { year: 2025, api_key: 'sk-12345' }));
    const brief = fileArtifacts({ directory, retention: { ttlMs: 60_000 } });
    const { meta: rates } = await brief.put(SCOPE, {
      kind: 'rates',
      mediaType: 'application/json',
      data: '[2]',
      label: 'Rates',
    });
    await call('query_artifact', { code: `${orders}.length * ${rates.ref}[0]` });
    vi.setSystemTime(Date.now() + 61_000);
    onTestFinished(() => void vi.useRealTimers());

    await page.getByRole('button', { name: 'Refresh' }).click();
    await page.getByText('acme / größe <b>1</b>').click();
    await page.getByRole('link', { name: 'Where this came from' }).click();
    await page.getByRole('button', { name: '4000 the answer' }).waitFor();
    expect(await page.locator('.box.gone').allInnerTexts()).toEqual(['Rates\nexpired']);
    await page.getByRole('button', { name: 'orders result' }).click();
    await sees('2,000 rows');
    await sees('"api_key": "[masked]"');
  });

  test('a loss is called a loss, markup stays text, and a long session has pages', async () => {
    const { url, call } = await start();
    const ref = refIn(await call('notes', { title: `${MARKUP}\x1b[31m` }));
    for (let count = 0; count < 55; count++) await call('read_artifact', { ref });
    await call('run_script', { code: `await tools.login({ user: 'ann' })` });

    const { page, sees } = await open(url);
    await sees('tokens lost: af cost more than it saved');
    await page.getByText('acme /').click();
    await sees('8–57 of 57');
    await sees('{"user":"ann"}');
    await page.getByRole('button', { name: 'Earlier' }).click();
    await sees('1–7 of 57');
    await sees(`${MARKUP}\\u001b[31m`);
    await page.getByLabel('A ref to look up').fill(ref);
    await page.keyboard.press('Enter');
    await page.locator('.af-text', { hasText: MARKUP }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
    await page.goBack();
    await page.getByRole('button', { name: 'Later' }).click();
    await sees('8–57 of 57');
  });
});
