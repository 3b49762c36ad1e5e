import { isDeepStrictEqual } from 'node:util';
import type { CallOutcome } from '@af/agent/claim-check';
import { readJson, withDigitsKept, writeJson } from './long-integers.js';
import { isRecord } from './record.js';
import { isOnlyForUser, parsedOrUndefined } from './wire.js';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';

/** Stores one part of a result. It resolves to `undefined` if the store failed. */
export type Keep = (data: string | Uint8Array, mediaType: string) => Promise<{ ref: string } | undefined>;

/**
 * An MCP result as one tool result. Bytes go into the store, and a line names each of them and each link.
 *
 * @param blocks Those of the result's content to include.
 * @param maxResourceChars A longer embedded text gets a ref of its own, so that it can be passed on exactly.
 */
export async function flatten(
  result: CallToolResult,
  blocks: readonly ContentBlock[],
  keep: Keep,
  maxResourceChars = Infinity,
): Promise<CallOutcome> {
  const lines: string[] = [];
  for (const block of blocks)
    if (block.type !== 'text') lines.push(await describe(block, keep, maxResourceChars));
  // These lines come first, where a preview shows them.
  const text = [...lines, ...textsIn(blocks)].join('\n');
  const { structuredContent } = result;
  const whole = addsNothing(result)
    ? text
    : ((lines.length === 0 ? listIn(result) : undefined) ??
      (text ? { text, structuredContent } : structuredContent));
  if (!result.isError) return { result: withDigitsKept(whole) };
  return { result: typeof whole === 'string' ? whole : writeJson(whole), error: true };
}

/** A result without the blocks that are only for the user, and without a `structuredContent` that repeats them. */
export function forModel(result: CallToolResult): CallToolResult {
  const hidden = result.content.filter(isOnlyForUser);
  if (hidden.length === 0) return result;
  const repeatsHidden = [result.content, hidden, ...hidden.map((block) => [block])].some(
    (content) => addsNothing({ ...result, content }) || listIn({ ...result, content }),
  );
  const content = result.content.filter((block) => !isOnlyForUser(block));
  return { ...result, content, ...(repeatsHidden && { structuredContent: undefined }) };
}

export function textsIn(blocks: readonly ContentBlock[]): string[] {
  return blocks.flatMap((block) => (block.type === 'text' ? block.text : []));
}

/** Servers send a result twice, as content and as `structuredContent`. */
export function addsNothing({ content, structuredContent }: CallToolResult): boolean {
  const text = textsIn(content).join('\n');
  return (
    structuredContent === undefined ||
    formsOf(structuredContent).some((form) => spells(text, form) || isDeepStrictEqual(form, content))
  );
}

/** The list in `structuredContent`, where the content is that list with a text block for each item. */
function listIn({ content, structuredContent }: CallToolResult): unknown {
  const texts = textsIn(content);
  return formsOf(structuredContent).find(
    (form) =>
      Array.isArray(form) &&
      texts.length > 0 &&
      form.length === texts.length &&
      texts.every((text, index) => spells(text, form[index])),
  );
}

/** Servers often wrap the value in one key. */
function formsOf(structured: unknown): unknown[] {
  const members = isRecord(structured) ? Object.values(structured) : [];
  return [structured, ...(members.length === 1 ? members : [])];
}

function spells(text: string, value: unknown): boolean {
  // A value that the SDK's own client has read has its long integers rounded.
  const rounded = text === value ? value : parsedOrUndefined(text);
  return (
    rounded !== undefined && (isDeepStrictEqual(rounded, value) || isDeepStrictEqual(readJson(text), value))
  );
}

async function describe(
  block: Exclude<ContentBlock, { type: 'text' }>,
  keep: Keep,
  maxResourceChars: number,
): Promise<string> {
  async function store(data: string | Uint8Array, mediaType: string): Promise<string> {
    // The tool has run, so the call stays a success. A store's failure shows as a `refused` event.
    return `${mediaType}, ${Buffer.byteLength(data)} bytes: ${(await keep(data, mediaType))?.ref ?? 'not stored'}`;
  }

  if (block.type === 'resource_link') return `[link ${block.name}: ${block.uri}]`;
  if (block.type !== 'resource') return `[${await store(Buffer.from(block.data, 'base64'), block.mimeType)}]`;
  const { resource } = block;
  const { uri, mimeType } = resource;
  if ('blob' in resource) {
    return `[${uri} ${await store(Buffer.from(resource.blob, 'base64'), mimeType ?? 'application/octet-stream')}]`;
  }
  if (resource.text.length <= maxResourceChars) return `[${uri}]\n${resource.text}`;
  return `[${uri} ${await store(resource.text, mimeType ?? 'text/plain')}]`;
}
