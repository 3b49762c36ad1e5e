import { truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sqliteSessions } from '@af/sessions-sqlite';
import { expect, test, vi } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { emulate, MODEL, PICK, SALES, SUM } from './emulator.js';

vi.mock('@af/runner-duckdb', () => import('./sql-in-process.js'));

/** A reply that the emulator holds back until `give` is called. */
function later(reply) {
  let give;
  const given = new Promise((resolve) => (give = () => resolve(reply)));
  return { reply: () => given, give };
}

describeInBrowser('a chat', (open) => {
  test('has a URL, is listed by its first question, and keeps up in a second tab', async () => {
    await emulate('One.', 'Two.', 'Three.');
    const { page, ask, sees } = await open(await startOwnViewer(MODEL));
    await ask('First?');
    await sees('Replay');
    const first = page.url();
    await page.getByRole('button', { name: 'New chat' }).click();
    await sees('Ask about a data file');
    await ask('Second?');
    await sees('Replay');
    await page.goBack();
    await sees('One.');
    await page.goForward();
    await sees('Two.');

    const tab = await page.context().newPage();
    await tab.goto(first);
    await tab.getByText('One.').waitFor();
    await tab.getByRole('button', { name: 'Chats' }).click();
    await expect.poll(() => tab.locator('nav span').allTextContents()).toEqual(['Second?', 'First?']);
    await tab.getByRole('link', { name: 'Second?' }).click();
    await tab.getByText('Two.').waitFor();
    await ask('Third?');
    await tab.getByText('Three.').waitFor();
    expect([tab.url(), await tab.title()]).toEqual([page.url(), 'Second? · af analyst']);
  });

  test('of release 1 is still reached, and shows a question with its files', async () => {
    const viewer = await startOwnViewer();
    const tickets = ['a.csv', 'b.csv'].map((name) => JSON.stringify({ name, ref: 'art_x', preview: 'n\n1' }));
    const messages = [
      { role: 'user', content: `How many?\n\nAttached:\n${tickets.join('\n')}` },
      { role: 'assistant', content: 'Two *files*,\n_a_ and b.' },
    ];
    const sessions = sqliteSessions({ file: viewer.sessionsFile });
    const stored = { version: 1, turns: [{ id: 't', messages, presented: [] }] };
    await sessions.update({ conversationId: 's' }, () => JSON.stringify(stored));
    await sessions.close();

    const { page, sees } = await open({ url: `${viewer.url}/?chat=other` });
    await page.getByRole('button', { name: 'Chats' }).click();
    await page.getByRole('link', { name: 'Earlier chat' }).click();
    await sees('How many?');
    expect(await page.locator('.asked > *').allTextContents()).toEqual(['a.csv', 'b.csv', 'How many?']);
    // The scripted analyst's answers are plain text.
    expect(await page.locator('.answer').innerText()).toBe('Two *files*,\n_a_ and b.');
  });

  test("draws a real model's Markdown, with no raw HTML and no image, and marks a cut that Retry asks again", async () => {
    const content =
      '**Tea** <b>leads</b> ![a plot](/leak.png) [run](javascript:alert(1))\n\n| a | b |\n|---|---|\n| 1 | 2 |';
    const asked = await emulate({ content, finishReason: 'length' }, 'Whole.');
    const { page, ask, sees, requests } = await open(await startOwnViewer(MODEL));
    await ask('Which?');
    await sees('was cut off');
    expect(await page.locator('.markdown p').innerHTML()).toBe(
      '<strong>Tea</strong> &lt;b&gt;leads&lt;/b&gt; a plot run',
    );
    expect(await page.locator('.answer td').allTextContents()).toEqual(['1', '2']);
    expect(requests.join()).not.toContain('leak');
    await page.getByRole('button', { name: 'Retry' }).click();
    await sees('Whole.');
    expect(asked[1].messages.at(-1).content).toBe('Which?');
  });

  test('stays on the page if the server is gone when Replay is first used', async () => {
    const viewer = await startOwnViewer();
    const { page, ask, sees } = await open(viewer);
    await ask('Hello?');
    await sees('Recording of a turn');
    await viewer.stop();
    await page.getByRole('button', { name: 'Replay' }).click();
    await sees('The replay did not load.');
    expect(await page.locator('.asked').textContent()).toBe('Hello?');
  });

  test('names the model that a restart brought, before it sends that model anything', async () => {
    const asked = await emulate('Read.');
    const viewer = await startOwnViewer();
    const { page, ask, sees } = await open(viewer);
    await sees('Scripted model');
    await viewer.stop();
    await viewer.start({ model: MODEL });
    await ask('Sum?', SALES);
    await sees(`af serve now uses ${MODEL}. Nothing was sent to it.`);
    await page.getByLabel('Remove sales.csv').waitFor();
    expect(await page.locator('.badge').textContent()).toBe(MODEL);
    expect(asked).toEqual([]);
    await page.keyboard.press('Enter');
    await sees('Read.');
    expect(asked[0].messages.at(-1).content).toMatch(/^Sum\?.*sales\.csv/s);
  });

  test('is not stopped by a double click on Send, and a picker leaves the typing alone', async () => {
    const pick = later(PICK);
    const asked = await emulate(pick.reply);
    const { page, sees } = await open(await startOwnViewer(MODEL));
    await page.getByLabel('Your question').fill('Sales?');
    await page.getByRole('button', { name: 'Send' }).dblclick({ delay: 50 });
    await page.keyboard.type('And');
    pick.give();
    await sees('Which year?');
    await page.keyboard.type(' then ');
    expect(await page.getByLabel('Your question').inputValue()).toBe('And then ');
    expect(await page.getByRole('button', { name: '2024' }).isVisible()).toBe(true);
    expect(asked).toHaveLength(1);
  });

  test('has the whole of a turn with a pick in its timeline, and a click shows a step', async () => {
    await emulate(PICK, PICK, ...SUM);
    const { page, ask } = await open(await startOwnViewer(MODEL));
    await ask('Sum?', SALES);
    for (const name of ['2024', '2025', 'Replay']) await page.getByRole('button', { name }).click();
    const steps = page.locator('.af-timeline li span').filter({ hasNotText: 'Ticket' });
    const picking = ['The analyst asks', 'You choose'];
    await expect
      .poll(() => steps.allTextContents())
      .toEqual(['You upload sales.csv', 'You ask', ...picking, ...picking, 'sql runs', 'The model answers']);
    for (const [index, detail] of [
      [5, '2025'],
      [3, '2024'],
      [2, 'Which year?'],
      [1, 'Sum?'],
    ]) {
      await steps.nth(index).click();
      expect(await page.locator('.af-timeline pre').textContent()).toContain(detail);
    }
  });

  test('refuses a file of 205 MB before any upload, keeps the question, and takes any other files', async () => {
    await emulate('Read.');
    const viewer = await startOwnViewer(MODEL);
    const large = join(dirname(viewer.sessionsFile), 'large.csv');
    writeFileSync(large, '');
    truncateSync(large, 205_000_000);
    const { page, ask, sees } = await open(viewer);
    await ask('What is in it?', large);
    await sees(/large\.csv is 205\.0 MB, and the limit is 200 MB\. Attach a copy/);
    expect(await page.getByLabel('Your question').inputValue()).toBe('What is in it?');
    expect(await page.locator('article').count()).toBe(0);

    const names = ['a.xlsx', 'b.pdf', 'c.log'];
    await page.setInputFiles(
      'input[type=file]',
      names.map((name) => ({ ...SALES, name })),
    );
    await page.keyboard.press('Enter');
    await sees('Replay');
    expect(await page.locator('.asked > *').allTextContents()).toEqual([...names, 'What is in it?']);
  });
});
