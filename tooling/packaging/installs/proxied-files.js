/** Has the installed `af proxy` query a PDF, and run a script that reads a zip. With `serve`, this is the server behind it. */
import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const [, self, pdf, zip, role] = process.argv;
if (role === 'serve') {
  const resultOf = (file) => ({
    content: [{ type: 'resource', resource: { uri: 'x://file', blob: readFileSync(file, 'base64') } }],
  });
  serveStdio(() => {
    const server = new McpServer({ name: 'reports', version: '1' });
    server.registerTool('report', {}, () => resultOf(pdf));
    server.registerTool('archive', {}, () => resultOf(zip));
    return server;
  });
} else {
  const client = new Client({ name: 'test', version: '1' });
  const args = ['proxy', '--script-tool', 'archive', '--', process.execPath, self, pdf, zip, 'serve'];
  await client.connect(new StdioClientTransport({ command: 'node_modules/.bin/af', args }));
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
  const { ref } = JSON.parse(await call('report', {}));
  console.log(await call('query_artifact', { code: `${ref}.match(/reopened in \\w+/)[0]` }));
  console.log(
    (await call('run_script', { code: "(await tools.archive())['rows.csv'][1].city" })).split('\n')[0],
  );
  await client.close();
}
