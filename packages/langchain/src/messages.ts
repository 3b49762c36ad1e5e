import { ToolMessage, type ContentBlock, type ToolMessageFields } from '@langchain/core/messages';
import type { LLMImage } from '@af/agent';

const IMAGES = 'af_images';
const MEDIA_TYPES = ['image', 'image_url', 'audio', 'video', 'file', 'document'];
const MEDIA_SOURCES = ['data', 'url', 'image_url', 'file', 'fileId', 'source', 'source_type'];

const isText = ({ type, text }: ContentBlock): boolean => type === 'text' && typeof text === 'string';
const isMedia = (block: ContentBlock): boolean =>
  MEDIA_TYPES.includes(block.type) && MEDIA_SOURCES.some((key) => key in block);

/** LangChain takes any list of objects that have a `type` for content blocks, such as the features of a map. */
function blocksOf({ content }: ToolMessage): ContentBlock[] | undefined {
  if (typeof content === 'string') return undefined;
  return content.every((block) => isText(block) || isMedia(block)) ? content : undefined;
}

export function errorMessage({ id = '', name }: { id?: string; name: string }, content: string): ToolMessage {
  return new ToolMessage({ content, name, tool_call_id: id, status: 'error' });
}

/** What the tool returned, less its blocks of media, which it meant the model to see. */
export function resultIn(message: ToolMessage): unknown {
  const { content } = message;
  if (typeof content === 'string') return bufferIn(content) ?? content;
  const texts = blocksOf(message)?.filter(isText);
  return texts?.map(({ text }) => text).join('\n') ?? content;
}

/** LangChain has written a `Buffer` as JSON before any middleware sees it. */
function bufferIn(text: string): Uint8Array | undefined {
  const list = /^\{"type":"Buffer","data":\[([\d,]*)\]\}$/.exec(text)?.[1];
  return list === undefined ? undefined : Uint8Array.from(list ? list.split(',') : [], Number);
}

/** A copy with other text. Its blocks of media stay, and `added` follow them. */
export function withText(message: ToolMessage, text: string, added: ContentBlock[] = []): ToolMessage {
  const media = [...(blocksOf(message)?.filter(isMedia) ?? []), ...added];
  return copy(message, { content: media.length > 0 ? [{ type: 'text', text }, ...media] : text });
}

/** The history names an image by its ref, and only a request has its bytes. */
export function withImageRefs(message: ToolMessage, images: readonly LLMImage[]): ToolMessage {
  const refs = images.map(({ ref, mediaType }) => ({ ref, mediaType }));
  return copy(message, { response_metadata: { ...message.response_metadata, [IMAGES]: refs } });
}

export function imageRefsOf(message: ToolMessage): LLMImage[] | undefined {
  return (message.response_metadata as Record<string, LLMImage[] | undefined>)[IMAGES];
}

function copy(message: ToolMessage, changes: Partial<ToolMessageFields>): ToolMessage {
  const { id, name, content, tool_call_id, status, metadata, additional_kwargs, response_metadata } = message;
  const fields = { id, name, content, tool_call_id, status, metadata, additional_kwargs, response_metadata };
  return new ToolMessage({ ...fields, artifact: message.artifact as unknown, ...changes });
}
