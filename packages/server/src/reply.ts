import { streamSSE } from 'hono/streaming';
import { errorResponse, jsonResponse, type Explain } from './errors.js';
import type { AgentEvent } from '@af/agent';
import type { ErrorReply } from '@af/agent/wire';
import type { Context } from 'hono';
import type { PendingTurn } from './turns.js';

/** Proxies close a connection that is silent for long, as it is during a slow tool. */
const HEARTBEAT_MS = 15_000;

/** Runs the turn, and answers with JSON or with live events. A client that leaves aborts it. */
export async function replyToTurn(c: Context, turn: PendingTurn, explain: Explain): Promise<Response> {
  const { signal } = c.req.raw;
  const failed = (error: unknown): ErrorReply => ({ ...explain(error), sessionId: turn.sessionId });
  if (!c.req.header('accept')?.includes('text/event-stream')) {
    return turn.run({ signal }).then(
      (reply) => jsonResponse(reply, reply.awaiting ? 202 : 200),
      (error) => errorResponse(failed(error)),
    );
  }

  c.header('x-session-id', turn.sessionId);
  c.header('x-accel-buffering', 'no');
  return streamSSE(c, async (stream) => {
    const left = new AbortController();
    stream.onAbort(() => left.abort());
    let written = Promise.resolve();
    const send = (event: string, body: object): void => {
      const data = JSON.stringify(body);
      written = written.then(() => stream.writeSSE({ event, data }));
    };
    const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MS);
    try {
      const onEvent = (event: AgentEvent): void => send(event.type, withoutInternals(event));
      send('reply', await turn.run({ signal: AbortSignal.any([signal, left.signal]), onEvent }));
    } catch (error) {
      if (!left.signal.aborted) send('error', failed(error));
    }
    clearInterval(heartbeat);
    await written;
  });
}

function withoutInternals(event: AgentEvent): AgentEvent {
  if (event.type !== 'agentfootprint.run.end' || event.payload.error === undefined) return event;
  return { ...event, payload: { ...event.payload, error: 'The run failed.' } };
}
