import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { NO_TIMEOUT_MS } from './silence.js';
import type { Result, Server, ServerCapabilities } from '@modelcontextprotocol/server';
import type { Servers } from './servers.js';

/** The answer to a client's opening request, with the servers' instructions, and the only server's identity and `experimental` capabilities. */
export function greetingOf(servers: Servers, own: Result): Result {
  const instructions = servers.instructions().join('\n\n');
  const experimental = servers.only?.capabilities?.experimental;
  return {
    ...own,
    ...('serverInfo' in own && { serverInfo: servers.identity() }),
    ...(instructions && { instructions }),
    ...(experimental && { capabilities: { ...(own.capabilities as ServerCapabilities), experimental } }),
  };
}

/**
 * An `experimental` capability promises methods outside the protocol, so those are forwarded to a server that has one.
 *
 * @param isAdmitted Whether this connection may reach the servers.
 */
export function forwardExperiments(
  connection: Server,
  { only, options }: Servers,
  isAdmitted: () => boolean,
): void {
  if (!only) return;
  const forwards = (): boolean => only.offers('experimental') && isAdmitted();
  connection.fallbackRequestHandler = async ({ method, params }, { mcpReq: { signal } }) => {
    if (!forwards()) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
    return only.request(method, params, { signal, timeout: options.timeoutMs ?? NO_TIMEOUT_MS });
  };
  connection.fallbackNotificationHandler = async ({ method, params }) => {
    if (forwards()) await only.notify({ method, params });
  };
}
