import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Where the browser comes back to, on this machine. */
export interface Callback {
  readonly url: string;
  /** Only a request that repeats this counts as the answer. */
  readonly state: string;
  readonly answer: Promise<URLSearchParams>;
  close(): void;
}

export const isLoopback = ({ hostname }: URL): boolean =>
  ['127.0.0.1', 'localhost', '[::1]'].includes(hostname);

/** @param address Port 0 is any free port. */
export async function listenForCallback(address = 'http://127.0.0.1:0/callback'): Promise<Callback> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' || !isLoopback(url))
    throw new Error('the redirect URL must be on this machine, such as http://127.0.0.1:8976/callback');
  const state = randomUUID();
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on('request', (request, response) => {
      const params = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
      const headers = { 'content-type': 'text/plain', connection: 'close' };
      if (params.get('state') !== state)
        response.writeHead(400, headers).end('This is not the login that af is waiting for.');
      else {
        response.on('close', () => resolve(params));
        response.writeHead(200, headers).end('You can close this page. The terminal shows the result.');
      }
    });
  });
  await once(server.listen(Number(url.port || 80), url.hostname.replace(/[[\]]/g, '')), 'listening');
  const isAnyPort = url.port === '0';
  url.port = String((server.address() as AddressInfo).port);
  // A registered address is compared letter by letter.
  return {
    url: isAnyPort ? url.href : address,
    state,
    answer,
    close: () => server.close().closeAllConnections(),
  };
}
