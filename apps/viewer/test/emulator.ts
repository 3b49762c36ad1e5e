import { LLMock } from '@copilotkit/aimock';
import { onTestFinished, vi } from 'vitest';

export const MODEL = 'openai:gpt-4o';
export const KEY = 'sk-proj-0123456789abcdefghij';
export const SALES = { name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from('n\n40\n2\n') };

export const hang = () => new Promise(() => {});
const calling = (name, args) => ({ toolCalls: [{ name, arguments: JSON.stringify(args) }] });
export const PICK = calling('ask_user', { question: 'Which year?', options: ['2024', '2025'] });

/** Sums the first file that the request names, then answers with the result. */
export const SUM = [
  ({ messages }) => {
    const [t] = /art_\w{22}/.exec(JSON.stringify(messages.filter(({ role }) => role === 'user')));
    return calling('sql', { code: 'SELECT sum(n) FROM t', inputs: { t } });
  },
  ({ messages }) => `The sum is ${/\[(\d+)\]$/.exec(messages.at(-1).content)[1]}.`,
];

/** Points `MODEL` at an emulator that gives these replies in turn. Returns the requests that it has had. */
export async function emulate(...replies) {
  const emulator = new LLMock({ host: '127.0.0.1', port: 0 });
  const requests = [];
  emulator.on({}, async (request) => {
    const next = replies[requests.push(request) - 1];
    const reply = typeof next === 'function' ? await next(request) : next;
    return typeof reply === 'string' ? { content: reply } : reply;
  });
  await emulator.start();
  onTestFinished(async () => (vi.unstubAllEnvs(), await emulator.stop()));
  vi.stubEnv('OPENAI_API_KEY', KEY);
  vi.stubEnv('OPENAI_BASE_URL', `${emulator.url}/v1`);
  return requests;
}
