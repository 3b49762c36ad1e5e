import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** The calls in order. Each gets the ref in the first result, which only a ticket has. */
const stepsIn = (folder) => [
  () => ['read_text_file', { path: join(folder, 'orders.json') }],
  (ref) => ['query_artifact', { code: `'total ' + ${ref}.reduce((sum, { cents }) => sum + cents, 0)` }],
  (ref) => ['write_file', { path: join(folder, 'copy.json'), content: ref }],
  () => [
    'files_script',
    {
      code: `const orders = await tools.read_text_file({ path: ${JSON.stringify(join(folder, 'copy.json'))} });
        await tools.write_file({ path: ${JSON.stringify(join(folder, 'count.txt'))}, content: orders.length + ' orders' });
        'saved'`,
    },
  ],
  () => [
    'files_script',
    {
      code: `await tools.move_file(${JSON.stringify({ source: join(folder, 'copy.json'), destination: join(folder, 'moved.json') })})`,
    },
  ],
];

/** Serves a scripted model on loopback. `seen` holds the tools and the results of its latest request with tools. */
export async function startModel(api, folder) {
  const steps = stepsIn(folder);
  const seen = { tools: [], results: [] };

  function nextCall(request) {
    const [tools, results] = [api.tools(request), api.results(request)];
    // A client also asks for such things as a title.
    if (tools.length === 0) return undefined;
    Object.assign(seen, { tools: tools.map(({ name }) => name), results });
    const [name, args] = steps[results.length]?.(/art_\w{22}/.exec(results[0])?.[0]) ?? [];
    // A client puts the server's name before a tool's, and lists its own tools first.
    const tool = name && tools.findLast((offered) => offered.name?.endsWith(name));
    return tool && { id: `call_${results.length}`, tool, args };
  }

  const server = createServer(async (request, response) => {
    const events = api.events(nextCall(JSON.parse((await text(request)) || '{}')));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}
