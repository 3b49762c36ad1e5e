import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { DemoInMemoryAuthProvider } from '@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js';
import { InvalidGrantError, ServerError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { onTestFinished } from 'vitest';

/** The SDK's demo provider, with refresh tokens that rotate. A second use of one ends the whole login. */
class RotatingProvider extends DemoInMemoryAuthProvider {
  refreshTokens = new Set();
  refreshes = 0;
  lifeSeconds = 3600;
  isDown = false;

  async exchangeAuthorizationCode(...args) {
    return this.#withRefresh(await super.exchangeAuthorizationCode(...args));
  }

  async exchangeRefreshToken(_client, token) {
    if (this.isDown) throw new ServerError('down');
    if (!this.refreshTokens.delete(token)) {
      await this.revokeToken();
      throw new InvalidGrantError('spent');
    }
    this.refreshes++;
    // Slow enough that another proxy meets the expired token meanwhile.
    await new Promise((resolve) => setTimeout(resolve, 100));
    const access_token = randomUUID();
    this.tokens.set(access_token, {});
    return this.#withRefresh({ access_token, token_type: 'bearer' });
  }

  async revokeToken() {
    this.tokens.clear();
    this.refreshTokens.clear();
  }

  #withRefresh(tokens) {
    const refresh_token = randomUUID();
    this.refreshTokens.add(refresh_token);
    return { ...tokens, refresh_token, expires_in: this.lifeSeconds };
  }
}

function helloServer() {
  const server = new McpServer({ name: 'hello', version: '1' });
  server.registerTool('hello', {}, () => ({ content: [{ type: 'text', text: 'hello' }] }));
  return server;
}

/** On loopback: /mcp and /sse take a login or `key`, /open takes anyone, and /moved redirects to its query's `to`. */
export async function oauthServer({ offersLogin = true } = {}) {
  const key = randomUUID();
  const app = createMcpExpressApp();
  const http = app.listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const origin = `http://127.0.0.1:${http.address().port}`;
  const provider = new RotatingProvider();
  const requests = [];
  const streams = new Map();
  if (offersLogin) app.use(mcpAuthRouter({ provider, issuerUrl: new URL(origin) }));
  app.use((request, response, next) => {
    requests.push({ url: request.url, headers: request.headers });
    const token = request.headers.authorization?.replace('Bearer ', '');
    if (request.path === '/open' || token === key || provider.tokens.has(token)) return next();
    const metadata = `${origin}/.well-known/oauth-protected-resource`;
    response.status(401).set('www-authenticate', `Bearer resource_metadata="${metadata}"`).end();
  });
  app.post(['/mcp', '/open'], async (request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await helloServer().connect(transport);
    await transport.handleRequest(request, response, request.body);
  });
  app.all('/moved', (request, response) => response.redirect(307, request.query.to));
  app.get('/sse', async (_, response) => {
    const transport = new SSEServerTransport('/messages', response);
    streams.set(transport.sessionId, transport);
    await helloServer().connect(transport);
  });
  app.post('/messages', (request, response) =>
    streams.get(request.query.sessionId).handlePostMessage(request, response, request.body),
  );
  return { origin, url: `${origin}/mcp`, key, provider, requests };
}
