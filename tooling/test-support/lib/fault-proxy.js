import { once } from 'node:events';
import { Agent, createServer, request as httpRequest } from 'node:http';
import { pipeline } from 'node:stream';

/**
 * @typedef {{ method: string, url: string, headers: object }} LoggedRequest
 * @typedef {object} Fault
 * @property {(request: LoggedRequest) => boolean} [when] Which requests it strikes. Default: all.
 * @property {number} [times] How many of them. Default: until it is lifted.
 * @property {boolean} [after] The server does the work first, and only its answer is lost.
 * @property {number} [status] Answers with this, and `headers` and `body`.
 * @property {object} [headers]
 * @property {string} [body]
 * @property {boolean} [drop] Closes the connection without an answer.
 * @property {boolean} [hang] Never answers.
 * @property {boolean} [midBody] `drop` or `hang` strikes once the server's own answer has begun.
 */

/** A loopback HTTP proxy before `target` that logs requests and injects faults. It keeps `Host`, so signatures hold. */
export async function startFaultProxy(target) {
  const { hostname, port } = new URL(target);
  const agent = new Agent({ keepAlive: true });
  const faults = new Set();
  const sockets = new Set();
  /** @type {LoggedRequest[]} */
  const requests = [];

  function faultFor(logged) {
    const fault = [...faults].find(({ when }) => when(logged));
    if (fault && --fault.times === 0) faults.delete(fault);
    return fault;
  }

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const logged = { method: request.method, url: request.url, headers: request.headers };
    requests.push(logged);
    const fault = faultFor(logged);
    const strike = () => {
      if (fault.drop) response.destroy();
      else if (!fault.hang) response.writeHead(fault.status, fault.headers).end(fault.body);
    };
    if (fault && !fault.after && !fault.midBody) return void request.resume().on('end', strike);

    const { method, headers, url: path } = logged;
    const upstream = httpRequest({ hostname, port, agent, method, path, headers }, (answer) => {
      if (fault?.after) return void answer.resume().on('end', strike);
      response.writeHead(answer.statusCode, answer.rawHeaders);
      if (fault) answer.once('data', (chunk) => response.write(chunk.subarray(0, 1), strike));
      else pipeline(answer, response, () => {});
    });
    upstream.on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || upstream.destroy());
    request.pipe(upstream);
  });
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** Clients' connections, idle ones included. */
    openSockets: () => sockets.size,
    /** @param {Fault} given @returns {() => void} Lifts the fault. */
    inject(given) {
      const fault = { when: () => true, times: Infinity, ...given };
      faults.add(fault);
      return () => void faults.delete(fault);
    },
    /** Resolves to the requests that arrived while `work` ran. */
    async during(work) {
      const start = requests.length;
      await work();
      return requests.slice(start);
    },
    async close() {
      server.close();
      server.closeAllConnections();
      agent.destroy();
      await once(server, 'close');
    },
  };
}
