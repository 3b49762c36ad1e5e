import { createRequire } from 'node:module';
import type { ToolSpec } from '@af/agent';
import type { HostOutcome } from '@af/agent/dispatch';
import type { CallToolResult, ContentBlock, Tool } from '@modelcontextprotocol/server';

export const { version: VERSION } = createRequire(import.meta.url)('../package.json') as { version: string };
export const PROXY_INFO = { name: 'af-proxy', version: VERSION };

/** In a tool's `_meta`, asks a client that defers tools until they are searched for to load this tool at once. */
export const ALWAYS_LOAD = { 'anthropic/alwaysLoad': true };

/**
 * A stdio peer closes the connection once it has buffered 10 MiB. That may include the start of the next message, so
 * this leaves room for one read from the pipe.
 */
export const MAX_MESSAGE_BYTES = 10 * 2 ** 20 - 2 ** 17;
/** What this side reads. A result may hold a payload of the largest size twice, and a string can be no longer. */
export const MAX_READ_BYTES = 2 ** 29 - 24;

export function bytesOnWire(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Whether the server marked a block as meant for the user and not for the model. */
export function isOnlyForUser({ annotations }: ContentBlock): boolean {
  const audience = annotations?.audience ?? [];
  return audience.includes('user') && !audience.includes('assistant');
}

export function toMcpTool({ name, description, inputSchema }: ToolSpec): Tool {
  return { name, description, inputSchema: { ...inputSchema, type: 'object' } };
}

export function toMcpResult(
  { text, error, images = [] }: HostOutcome,
  others: readonly ContentBlock[] = [],
): CallToolResult {
  const shown = images.map(
    ({ mediaType, data = '' }) => ({ type: 'image', mimeType: mediaType, data }) as const,
  );
  return { content: [{ type: 'text', text }, ...shown, ...others], ...(error && { isError: true }) };
}

/**
 * Where a result has no `structuredContent`, Gemini CLI takes a first text block that is JSON for it, and fails the call
 * unless that is an object. So such a result gets `{ result }` as its own, and its text stays exact. Some clients show
 * only `structuredContent`, so where that could not stand for the whole result, the text gets a last line instead.
 */
export function withoutBareJson(reply: CallToolResult): CallToolResult {
  const [first, ...others] = reply.content;
  if (reply.structuredContent !== undefined || first?.type !== 'text' || /^\s*\{/.test(first.text))
    return reply;
  const value = parsedOrUndefined(first.text);
  if (value === undefined) return reply;
  // Parsing rounds a long integer, and makes 3.1 of 3.10.
  const isExact = JSON.stringify(value).replace(/\s/g, '') === first.text.replace(/\s/g, '');
  const structured = { ...reply, structuredContent: { result: isExact ? value : first.text } };
  const standsForAll = others.length === 0 && !reply.isError && !isOnlyForUser(first);
  if (standsForAll && bytesOnWire(structured) <= MAX_MESSAGE_BYTES) return structured;
  return { ...reply, content: [{ ...first, text: `${first.text}\n(JSON)` }, ...others] };
}

export function parsedOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
