// A stdio MCP server without the SDK, so that it writes exactly the text given: node raw-server.js [FOLDER]
// It notes each start and each call of `crash` in FOLDER/log, and exits at once if FOLDER/broken exists.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';

const folder = process.argv[2];
const note = (line) => folder && appendFileSync(`${folder}/log`, `${line}\n`);
note('start');
if (folder && existsSync(`${folder}/broken`)) process.exit(1);

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const text = (value) => ({ content: [{ type: 'text', text: String(value) }] });
const settings = [];
let answered;

const tools = {
  line: (_, line) => text(line),
  reply: ({ json }) => json,
  settings: () => text(settings.join()),
  crash() {
    note('crash');
    process.exit(1);
  },
  helper: () =>
    text(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'inherit' }).pid),
  daemon() {
    const options = { stdio: 'ignore', detached: true };
    return text(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], options).pid);
  },
  async ask() {
    send({ id: 'question', method: 'roots/list' });
    return text(await new Promise((resolve) => (answered = resolve)));
  },
  async flood({ count }) {
    for (let i = 0; i < count; i++) {
      send({ method: 'notifications/resources/updated', params: { uri: 'x://a' } });
      if (!send({ method: 'notifications/message', params: { level: 'info', data: 'x'.repeat(10_000) } }))
        await once(process.stdout, 'drain');
    }
    return text('done');
  },
};
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    serverInfo: { name: 'raw', version: '1' },
    capabilities: { tools: {}, logging: {}, resources: { subscribe: true } },
  }),
  'tools/list': () => ({
    tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })),
  }),
  'tools/call': (params, line) => tools[params.name](params.arguments, line),
  'resources/subscribe': ({ uri }) => void settings.push(uri),
  'logging/setLevel': ({ level }) => void settings.push(level),
};

console.log('A banner, which is no message.');
createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (id === undefined) return;
  if (!method) return answered(JSON.stringify(result));
  const reply = (await methods[method]?.(params, line)) ?? {};
  const json = typeof reply === 'string' ? reply : JSON.stringify(reply);
  process.stdout.write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${json}}\r\n`);
});
