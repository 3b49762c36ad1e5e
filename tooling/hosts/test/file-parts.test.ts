/** Runs the snippet on files and sub-agents of each host's page, with a scripted model. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scriptedModel as langchainModel } from '../../../packages/langchain/test/scripted-model.js';
import { scriptedModel as openaiModel } from '../../../packages/openai-agents/test/scripted.js';
import { blocksIn } from '../../packaging/test/markdown.js';

const base64 = btoa('item,price\ntea,4711\n');
const url = `data:text/csv;base64,${base64}`;
const folder = join(import.meta.dirname, '../dist/file-parts');
/** LangChain's scripted model is shown only results, so it takes the brief from here. */
let brief;

/** Reads the ref of its brief, and then says whether it saw the file. */
function reply(messages) {
  const sent = JSON.stringify(messages);
  return sent.includes('tea,4711')
    ? 'I read it.'
    : [{ name: 'read_artifact', args: { ref: /art_\w{22}/.exec(sent)[0] } }];
}

const aiModel = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const answer = reply(prompt);
    const part =
      typeof answer === 'string'
        ? { type: 'text', text: answer }
        : {
            type: 'tool-call',
            toolCallId: 'call',
            toolName: answer[0].name,
            input: JSON.stringify(answer[0].args),
          };
    return {
      content: [part],
      finishReason: { unified: typeof answer === 'string' ? 'stop' : 'tool-calls' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  },
});

test.each([
  ['ai-sdk', aiModel, { type: 'file', url, mediaType: 'text/csv', filename: 'a.csv' }, ({ text }) => text],
  [
    'langchain',
    langchainModel(({ results }) => reply([brief, results])),
    { type: 'file', data: base64, mimeType: 'text/csv', metadata: { filename: 'a.csv' } },
    ({ messages }) => messages.at(-1).text,
  ],
  [
    'openai-agents',
    openaiModel(({ input }) => reply(input)),
    { type: 'input_file', file: url, filename: 'a.csv' },
    ({ finalOutput }) => finalOutput,
  ],
])(
  '%s: a file part becomes a ticket, and a sub-agent reads it by its ref',
  async (host, model, part, answerOf) => {
    const content = [part];
    const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
    for (const [name, value] of Object.entries({ claimCheck, model, content, message: { parts: content } }))
      vi.stubGlobal(name, value);
    onTestFinished(() => vi.unstubAllGlobals());
    mkdirSync(folder, { recursive: true });
    const file = join(folder, `${host}.ts`);
    writeFileSync(file, blocksIn(`docs/${host}.md`).find(({ code }) => code.includes('.attach(')).code);

    const { delegate } = await import(file);
    const ticket = JSON.parse(content[0].text);
    expect(ticket).toMatchObject({ name: 'a.csv', kind: 'file/csv', mediaType: 'text/csv', bytes: 20 });
    brief = `Summarise ${ticket.ref}`;
    expect(answerOf(await delegate(brief))).toBe('I read it.');
  },
);
