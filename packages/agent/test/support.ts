import { inMemoryArtifacts } from '@af/artifacts-memory';
import { Agent, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';

export const scope = { conversationId: 'test' };
export const placement = { maxInlineChars: 2000 };

export const refIn = (text) => /art_[A-Za-z0-9]{22}/.exec(text)?.[0];
export const rows = (count) => Array.from({ length: count }, (_, i) => ({ x: i, y: (i * 7919) % 1000 }));
export const returning = (name, result, more = {}) =>
  defineTool({ name, description: name, execute: () => result, ...more });

export const wanting = (name, kind, execute) =>
  defineTool({
    name,
    description: name,
    inputSchema: { type: 'object', properties: { data: { type: 'string' } }, required: ['data'] },
    wants: { data: kind },
    execute,
  });

/**
 * An agent whose scripted model makes the calls that a test gives it, one run each, all in `scope`. With `claimCheck`,
 * the options of one, it has that in place of the shorthand.
 */
export function bench({ tools = [], middleware = [], store = inMemoryArtifacts(), ...options } = {}) {
  const requests = [];
  const events = [];
  const provider = mock({
    respond(request) {
      requests.push(request);
      return request.messages.length === 1 ? { toolCalls: script.shift() } : 'done';
    },
  });
  const script = [];
  const { placement: given = placement, claimCheck, ...rest } = options;
  const shorthand = store ? { store, ...(given && { placement: given }) } : undefined;
  const artifacts = claimCheck ? { claimCheck: createClaimCheck({ store, ...claimCheck }) } : shorthand;
  const agent = Agent.create({ provider, artifacts, ...rest })
    .tool(...tools)
    .toolMiddleware(...middleware)
    .build();
  agent.on('*', (event) => events.push(event));

  async function step(calls) {
    script.push(calls);
    const { messages } = await agent.turn('go', { identity: scope });
    return messages.filter(({ role }) => role === 'tool');
  }
  return {
    agent,
    store,
    requests,
    events,
    step,
    call: async (name, args) => (await step([{ name, args }]))[0],
    put: async (data, more = {}) =>
      (await store.put(scope, { kind: 'test/data', mediaType: 'text/plain', data, ...more })).meta.ref,
    payloads: (name) => events.filter(({ type }) => type.endsWith(`.${name}`)).map(({ payload }) => payload),
  };
}

/** Reads page after page, following each cursor with nothing but the ref. */
export async function readAll(call, args) {
  const pages = [];
  for (let next = args; next;) {
    const { content, error } = await call('read_artifact', next);
    if (error) throw new Error(content);
    const more = /\n\[more: cursor=([^\]\s]+)\]$/.exec(content);
    pages.push({ content, body: more ? content.slice(0, more.index) : content });
    next = more && { ...(args.ref && { ref: args.ref }), cursor: more[1] };
  }
  return pages;
}

export function failingStore(error = new Error('socket hang up')) {
  const fail = () => Promise.reject(error);
  return { put: fail, head: fail, get: fail, delete: fail, list: fail };
}

export const PNG = Uint8Array.from(
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
    'base64',
  ),
);
