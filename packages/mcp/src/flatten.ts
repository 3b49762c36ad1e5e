import { isDeepStrictEqual } from 'node:util';
import { placedResultKind, type ToolContext } from '@af/agent';
import { isRecord } from './record.js';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';

/** A longer embedded document gets a ref of its own, so that it can be passed on exactly. */
const MAX_INLINE_RESOURCE_CHARS = 1000;

/**
 * An MCP result as one tool result. Bytes go into the store, and a line names each of them and each link. An errored
 * result is thrown.
 *
 * @param blocks Those of the result's content to include.
 */
export async function flatten(
  toolName: string,
  result: CallToolResult,
  blocks: readonly ContentBlock[],
  ctx: ToolContext,
): Promise<unknown> {
  const lines: string[] = [];
  for (const block of blocks) if (block.type !== 'text') lines.push(await describe(block, toolName, ctx));
  // These lines come first, where a preview shows them.
  const text = [...lines, ...textsIn(blocks)].join('\n');
  const { structuredContent } = result;
  const whole = addsNothing(result) ? text : text ? { text, structuredContent } : structuredContent;
  if (result.isError) throw new Error(typeof whole === 'string' ? whole : JSON.stringify(whole));
  return whole;
}

function textsIn(blocks: readonly ContentBlock[]): string[] {
  return blocks.flatMap((block) => (block.type === 'text' ? block.text : []));
}

/** Servers send a result twice, as content and as `structuredContent`, and often wrap the second in one key. */
export function addsNothing({ content, structuredContent }: CallToolResult): boolean {
  if (structuredContent === undefined) return true;
  const members = isRecord(structuredContent) ? Object.values(structuredContent) : [];
  const forms = [structuredContent, ...(members.length === 1 ? members : [])];
  const matches = (other: unknown): boolean => forms.some((form) => isDeepStrictEqual(form, other));
  const text = textsIn(content).join('\n');
  if (matches(text) || matches(content)) return true;
  try {
    return matches(JSON.parse(text));
  } catch {
    return false;
  }
}

async function describe(
  block: Exclude<ContentBlock, { type: 'text' }>,
  toolName: string,
  ctx: ToolContext,
): Promise<string> {
  async function store(data: string | Uint8Array, mediaType: string): Promise<string> {
    const put = { kind: placedResultKind(toolName), label: `${toolName} result`, mediaType, data };
    // The tool has run, so the call stays a success. The failure shows as a `refused` event.
    const meta = ctx.hasArtifacts
      ? await ctx.artifacts.put(put, { signal: ctx.signal }).catch(() => null)
      : null;
    return `${mediaType}, ${Buffer.byteLength(data)} bytes: ${meta?.ref ?? 'not stored'}`;
  }

  if (block.type === 'resource_link') return `[link ${block.name}: ${block.uri}]`;
  if (block.type !== 'resource') return `[${await store(Buffer.from(block.data, 'base64'), block.mimeType)}]`;
  const { resource } = block;
  const { uri, mimeType } = resource;
  if ('blob' in resource) {
    return `[${uri} ${await store(Buffer.from(resource.blob, 'base64'), mimeType ?? 'application/octet-stream')}]`;
  }
  if (resource.text.length <= MAX_INLINE_RESOURCE_CHARS || !ctx.hasArtifacts)
    return `[${uri}]\n${resource.text}`;
  return `[${uri} ${await store(resource.text, mimeType ?? 'text/plain')}]`;
}
