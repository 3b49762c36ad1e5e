/** A scripted model of the AI SDK, which Mastra also takes. */
import { MockLanguageModelV4 } from 'ai/test';
import type { HostRun } from './play.js';

function seen({ type, value }) {
  if (type !== 'content') return { text: typeof value === 'string' ? value : JSON.stringify(value) };
  const [{ text }, ...files] = value;
  return { text, images: files.map(({ data }) => data.data) };
}

export function scripted(model: HostRun['model']) {
  return new MockLanguageModelV4({
    async doGenerate({ tools, prompt, abortSignal }) {
      abortSignal?.throwIfAborted();
      const parts = prompt.flatMap(({ role, content }) => (role === 'tool' ? content : []));
      const reply = model({ tools, results: parts.map(({ output }) => seen(output)) });
      const content =
        typeof reply === 'string'
          ? [{ type: 'text', text: reply }]
          : reply.map(({ name, args }, index) => ({
              type: 'tool-call',
              toolCallId: `call_${parts.length + index}`,
              toolName: name,
              input: JSON.stringify(args),
            }));
      const finishReason = { unified: typeof reply === 'string' ? 'stop' : 'tool-calls' };
      return { content, finishReason, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
    },
  });
}
