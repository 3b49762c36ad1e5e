// A stdio MCP server with no SDK, so that it can send what an SDK would not: node plain-server.js [START_DELAY_MS]
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const json = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });
const tool = (name, more) => ({ name, inputSchema: { type: 'object' }, ...more });
const resourceUri = 'ui://plain/chart';
const answers = new Map();
let capabilities;
let clientInfo;
let noted;
let level;
let roots;
let onListed;
const listed = new Promise((resolve) => (onListed = resolve));

const pages = [
  [tool('state'), tool('ask'), tool('odd', { inputSchema: { type: 'string' } })],
  [
    tool('loose', { inputSchema: { type: 'object', properties: { anything: true } } }),
    tool('typed', { outputSchema: { type: 'object', required: ['rows'] } }),
    tool('chart', { _meta: { ui: { resourceUri } } }),
    tool('more_rows', { _meta: { ui: { resourceUri, visibility: ['app'] } } }),
  ],
];

function ask(request) {
  const id = `question ${answers.size}`;
  send({ id, ...request });
  return new Promise((resolve) => answers.set(id, resolve));
}

const methods = {
  async initialize(params) {
    ({ capabilities, clientInfo } = params);
    await delay(Number(process.argv[2]) || 0);
    return {
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {}, resources: {}, logging: {}, experimental: { 'plain/notes': { on: true } } },
      instructions: 'Be plain.',
      serverInfo: { name: 'plain', title: 'Plain Server', version: '1' },
    };
  },
  'plain/state': () => ({ clientInfo, noted }),
  'logging/setLevel': (params) => ((level = params.level), {}),
  'tools/list'(params) {
    onListed();
    return params?.cursor ? { tools: pages[1] } : { tools: pages[0], nextCursor: 'next' };
  },
  async 'tools/call'({ name, arguments: args }) {
    if (name === 'state') return json({ capabilities, level, roots });
    if (name !== 'ask') return args;
    const results = [];
    for (const request of args.requests) results.push(await ask(request));
    return json(results);
  },
  'resources/read': ({ uri }) => ({
    contents: [{ uri, mimeType: 'text/html;profile=mcp-app', text: '<p>', _meta: { ui: { csp: {} } } }],
  }),
};

const notifications = {
  'plain/note': (params) => (noted = params),
  // Like a server whose first request for roots has timed out.
  async 'notifications/initialized'() {
    if (!capabilities.roots) return;
    send({ id: 'early', method: 'roots/list' });
    await listed;
    send({ method: 'notifications/cancelled', params: { requestId: 'early' } });
    send({ method: 'notifications/message', params: { level: 'info', data: 'Gave up.' } });
  },
  'notifications/roots/list_changed': async () => ({ roots } = await ask({ method: 'roots/list' })),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params, result, error } = JSON.parse(line);
  if (!method) answers.get(id)?.(result ?? error);
  else if (id === undefined) await notifications[method]?.(params);
  else if (methods[method]) send({ id, result: await methods[method](params) });
  else send({ id, error: { code: -32601, message: 'Method not found' } });
});
