/** Which blocks of an upstream's result reach the client, and in what form. The rest make up the text to place. */
import { bytesOnWire, MAX_MESSAGE_BYTES } from '../wire.js';
import type { ContentBlock } from '@modelcontextprotocol/server';
import type { Keep } from '../flatten.js';

/** A block of the result → what the client gets for it. */
export type PassedBlocks = ReadonlyMap<ContentBlock, readonly ContentBlock[]>;

/**
 * Images and audio pass while one message holds them, each followed by its ref. Otherwise they become tickets, as does
 * a binary resource of any size, since a model can do nothing with base64. Links and other resources pass while short.
 */
export async function passBlocks(
  content: readonly ContentBlock[],
  maxInlineChars: number,
  keep: Keep,
): Promise<PassedBlocks> {
  const within = (maxBytes: number, ...types: ContentBlock['type'][]): ContentBlock[] => {
    const blocks = content.filter((block) => types.includes(block.type) && !blobIn(block));
    return bytesOnWire(blocks) <= maxBytes ? blocks : [];
  };
  const fitting = [
    ...within(MAX_MESSAGE_BYTES - 4 * maxInlineChars, 'image', 'audio'),
    ...within(maxInlineChars, 'resource_link'),
    ...within(maxInlineChars, 'resource'),
  ];
  const passed = new Map(fitting.map((block) => [block, [block]]));
  for (const block of content) {
    const media = block.type === 'image' || block.type === 'audio' ? block : blobIn(block);
    const ticket = media && (await keep(Buffer.from(media.data, 'base64'), media.mimeType));
    if (!ticket) continue;
    const text = passed.has(block) ? `[ref: ${ticket.ref}]` : JSON.stringify(ticket);
    passed.set(block, [...(passed.get(block) ?? []), { type: 'text', text }]);
  }
  return passed;
}

function blobIn(block: ContentBlock): { data: string; mimeType: string } | undefined {
  if (block.type !== 'resource' || !('blob' in block.resource)) return undefined;
  return { data: block.resource.blob, mimeType: block.resource.mimeType ?? 'application/octet-stream' };
}
