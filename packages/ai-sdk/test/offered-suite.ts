/** What each provider's converter sends of the tools that `withArtifacts` offers. */
import { generateText, stepCountIs, tool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { app, returning } from './chat-app.js';
import { refIn, ROWS } from './vendor.js';
import { wire } from './wire.js';

export function offeredSuite(client) {
  test(`${client.name ?? client.format} sends rows_ref with no union, and the ref arrives as rows`, async () => {
    const inputSchema = z.object({
      rows: z.array(z.object({ id: z.number() })),
      style: z.object({ bold: z.boolean() }),
    });
    const count = tool({ inputSchema, execute: ({ rows }) => rows.length });
    const { wrap } = app({ load: returning(() => ROWS), count, strict: { ...count, strict: true } });
    const passing = (body) => ({ rows_ref: refIn(JSON.stringify(body)), style: { bold: true } });
    const { model, bodies } = await wire(client, [
      { parts: [{ call: 'load' }] },
      (body) => ({ parts: ['count', 'strict'].map((call) => ({ call, args: passing(body) })) }),
      { parts: [{ text: 'Done.' }] },
    ]);
    const { steps } = await generateText({ model, tools: wrap(), prompt: 'Go.', stopWhen: stepCountIs(3) });
    expect(steps[1].toolResults.map(({ output }) => output)).toEqual([5000, 5000]);
    expect(JSON.stringify(steps[0].warnings)).not.toContain('strict');

    const sent = JSON.stringify(bodies[0].tools);
    expect(sent).toContain('rows_ref');
    expect(sent).not.toMatch(/anyOf|oneOf|"type":\[|"strict":true/);
    if (client.format === 'responses')
      expect(bodies[0].tools.slice(1).map(({ strict }) => strict)).toEqual([false, false, false]);
  });
}
