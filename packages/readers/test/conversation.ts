import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { documentReaders } from '../src/index.js';

const runner = quickjsRunner();
const properties = {
  text: { type: 'string' },
  file: { type: 'string', contentEncoding: 'base64' },
  rows: { type: 'array' },
};
const tools = [{ name: 'send', inputSchema: { type: 'object', properties } }];

/** Places bytes as a tool's result, with no name or type, and gives the model's ways to use them. */
export async function placeFile(bytes, options = {}) {
  const claimCheck = createClaimCheck({
    store: inMemoryArtifacts(),
    readers: documentReaders(),
    query: runner,
    ...options,
  });
  const conversation = claimCheck.open({ conversationId: 'chat' }, { tools });
  const { ticket } = await conversation.place({ id: '1', name: 'fetch' }, { result: bytes });
  const { ref, preview } = ticket;
  const call = async (name, args, run = () => {}) =>
    (await conversation.run({ id: '2', name, args }, run)).text;
  return {
    preview,
    read: (args) => call('read_artifact', { ref, ...args }),
    query: (code) => call('query_artifact', { code: code.replaceAll('FILE', ref) }),
    /** What the tool gets, or else the refusal. */
    async pass(argument, selector) {
      let got;
      const text = await call(
        'send',
        { [argument]: `${ref}#${selector}` },
        (args) => void (got = args[argument]),
      );
      return got ?? text;
    },
  };
}
