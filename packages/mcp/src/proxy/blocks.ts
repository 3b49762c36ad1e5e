/** Which blocks of an upstream's result reach the client, and in what form. The rest make up the text to place. */
import { refFooter } from '@af/agent/claim-check';
import { bytesOnWire, isOnlyForUser, MAX_MESSAGE_BYTES } from '../wire.js';
import type { ContentBlock, TextContent } from '@modelcontextprotocol/server';
import type { Keep } from '../flatten.js';

/** A block of the result → what the client gets for it. */
export type PassedBlocks = ReadonlyMap<ContentBlock, readonly ContentBlock[]>;

const TOO_LARGE_FOR_USER: ContentBlock = {
  type: 'text',
  text: 'A part of this result was left out, because it does not fit in one message.',
  annotations: { audience: ['user'] },
};

/**
 * A block that is only for the user passes unchanged and is never stored, since the model can read what is stored.
 *
 * Images and audio pass while one message holds them, each followed by its ref. Otherwise they become tickets, as does
 * a binary resource of any size, since a model can do nothing with base64. Links and other resources pass while short.
 */
export async function passBlocks(
  blocksSent: readonly ContentBlock[],
  maxInlineChars: number,
  keep: Keep,
): Promise<PassedBlocks> {
  const content = blocksSent.filter((block) => !isOnlyForUser(block));
  const passed = new Map<ContentBlock, readonly ContentBlock[]>();
  let room = MAX_MESSAGE_BYTES - 4 * maxInlineChars;
  for (const block of blocksSent.filter(isOnlyForUser)) {
    const shown = bytesOnWire(block) <= room ? block : TOO_LARGE_FOR_USER;
    passed.set(block, [shown]);
    room -= bytesOnWire(shown);
  }
  const within = (maxBytes: number, ...types: ContentBlock['type'][]): ContentBlock[] => {
    const blocks = content.filter((block) => types.includes(block.type) && !blobIn(block));
    return bytesOnWire(blocks) <= maxBytes ? blocks : [];
  };
  const fitting = [
    ...within(room, 'image', 'audio'),
    ...within(maxInlineChars, 'resource_link'),
    ...within(maxInlineChars, 'resource'),
  ];
  for (const block of fitting) passed.set(block, [block]);
  for (const block of content) {
    const media = block.type === 'image' || block.type === 'audio' ? block : blobIn(block);
    const ticket = media && (await keep(Buffer.from(media.data, 'base64'), media.mimeType));
    if (!ticket) continue;
    const shown: TextContent = passed.has(block)
      ? refBlock(ticket.ref)
      : { type: 'text', text: JSON.stringify(ticket) };
    passed.set(block, [...(passed.get(block) ?? []), shown]);
  }
  return passed;
}

export function refBlock(ref: string): TextContent {
  return { type: 'text', text: refFooter(ref).trimStart() };
}

function blobIn(block: ContentBlock): { data: string; mimeType: string } | undefined {
  if (block.type !== 'resource' || !('blob' in block.resource)) return undefined;
  return { data: block.resource.blob, mimeType: block.resource.mimeType ?? 'application/octet-stream' };
}
