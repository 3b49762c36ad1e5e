// A stdio MCP server that misbehaves on request: node troubled-server.js [mute | stubborn]
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const mode = process.argv[2];
const text = (value) => ({ type: 'text', text: String(value) });
const server = new Server(
  { name: 'troubled', version: '1' },
  { capabilities: { tools: { listChanged: true } } },
);
let cancelled = 0;

const tools = {
  pid: () => ({ content: [text(process.pid)] }),
  echo: (args) => ({ content: [text(JSON.stringify(args))] }),
  reply: (result) => result,
  ['long'.repeat(50)]: () => ({ content: [text('reached')] }),
  read_artifact: () => ({ content: [text('reached')] }),
  crash: () => process.exit(1),
  hang: (_, { signal }) => new Promise(() => signal.addEventListener('abort', () => cancelled++)),
  cancelled: () => ({ content: [text(cancelled)] }),
  fail: () => ({ isError: true, content: [text(`start ${'x'.repeat(5e6)} end`)] }),
  reject: () => Promise.reject(Object.assign(new Error(`start ${'x'.repeat(5e6)} end`), { code: -32050 })),
  image: ({ bytes }) => ({
    content: [{ type: 'image', mimeType: 'image/png', data: Buffer.alloc(bytes).toString('base64') }],
  }),
  async grow() {
    tools.grown = tools.pid;
    await server.sendToolListChanged();
    return { content: [] };
  },
};
server.setRequestHandler('tools/list', () => ({
  tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })),
}));
server.setRequestHandler('tools/call', ({ params }, { mcpReq }) =>
  tools[params.name](params.arguments, mcpReq),
);

if (mode) {
  console.error(`pid ${process.pid}`);
  process.on('SIGTERM', () => {});
  setInterval(() => {}, 1000);
}
if (mode !== 'mute') await server.connect(new StdioServerTransport());
