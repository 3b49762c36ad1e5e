import { Command } from '@langchain/langgraph';
import { openAIModerationMiddleware, piiMiddleware, piiRedactionMiddleware, ToolMessage } from 'langchain';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { alike, define, gist, setUp } from './set-up.js';

const PEOPLE = Array.from({ length: 2000 }, (_, id) => ({ id, email: `user${id}@example.com` }));
const TEXT = JSON.stringify(PEOPLE);
const people = define('people', () => PEOPLE);
const pii = (options?) => piiMiddleware('email', { applyToToolResults: true, ...options });

describe('piiMiddleware', () => {
  const answer = ({ id }) => new ToolMessage({ content: TEXT, tool_call_id: id });
  test.each(
    Object.entries({
      rows: () => PEOPLE,
      blocks: () => [{ type: 'text', text: TEXT }],
      bytes: () => Buffer.from(TEXT),
      error: () => Promise.reject(new Error(TEXT)),
      command: (_, { toolCall }) => new Command({ update: { messages: [answer(toolCall)] } }),
    }),
  )('redacts a result before it is stored: %s', async (_, execute) => {
    const run = setUp([define('people', execute)], ['people'], { middleware: [pii()] });
    await run.start();
    expect(await run.stored(run.results()[0].text)).toContain(
      TEXT.replace(/user\d+@example.com/g, '[REDACTED_EMAIL]'),
    );
    expect(await run.saved()).not.toContain('@example.com');
  });

  test("follows its own options, and the run's context", async () => {
    const middleware = [pii({ applyToToolResults: false, strategy: 'mask' })];
    const [off, on] = [
      setUp([people], ['people'], { middleware }),
      setUp([people], ['people'], { middleware }),
    ];
    await off.start();
    await on.start({ applyToToolResults: true });
    expect(await off.stored(off.results()[0].text)).toBe(TEXT);
    expect(await on.stored(on.results()[0].text)).toBe(TEXT.replace(/user\d+@/g, 'u***@'));
  });

  test('ends the run on an address that no preview shows, and nothing is stored', async () => {
    const log = define('log', () => `${'ok\n'.repeat(9000)}ann@example.com\n${'ok\n'.repeat(9000)}`);
    const seen = await alike(async (mode) => {
      const run = setUp([log], ['log'], { ...mode, middleware: [pii({ strategy: 'block' })] });
      return [await run.start().catch(String), await run.listed()];
    });
    expect(seen).toEqual([expect.stringContaining('PII detected'), []]);
  });

  test('beside artifactsMiddleware ends the run once it redacts a ticket, and the artifact is deleted', async () => {
    const run = setUp([people], ['people'], { middleware: [pii()], isAlone: true });
    await expect(run.start()).rejects.toThrow('withArtifacts(middleware');
    expect([run.requests.length, await run.listed()]).toEqual([1, []]);
  });
});

test.each(['end', 'error', 'replace'])(
  'moderation judges the whole result, as without af: %s',
  async (exitBehavior) => {
    const create = async ({ input }) => ({
      results: [{ flagged: input.includes('user1234@'), categories: { harassment: true } }],
    });
    const model = {
      getName: () => 'ChatOpenAI',
      _getClientOptions() {},
      client: { moderations: { create } },
    };
    const seen = await alike(async (mode) => {
      const middleware = [openAIModerationMiddleware({ model, checkToolResults: true, exitBehavior })];
      const run = setUp([people], ['people'], { ...mode, middleware });
      return [await run.start().then(({ messages }) => messages.map(gist), String), await run.listed()];
    });
    expect(JSON.stringify(seen[0])).toContain('flagged for harassment');
  },
);

test('piiRedactionMiddleware is refused when the agent is built', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  expect(() => setUp([], [], { middleware: [piiRedactionMiddleware()] })).toThrow('Use piiMiddleware');
});
