import { addsNothing, flatten, textsIn, type Keep } from '../flatten.js';
import { withDigitsKept } from '../long-integers.js';
import type { CallOutcome } from '@af/agent/claim-check';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';

/**
 * An MCP result as the one value that a script gets: its `structuredContent`, else its only file, else its text. Where
 * there are several parts, each file is stored, and a line of the text gives its ref.
 *
 * @param isRaw The script wants the text too, where that says something else than `structuredContent`.
 */
export async function resultForScript(
  sent: CallToolResult,
  keep: Keep,
  isRaw: boolean,
): Promise<CallOutcome> {
  const { content, structuredContent, isError } = sent;
  if (isError) return flatten(sent, content, keep);
  if (addsNothing(sent)) {
    const file = content.length === 1 ? fileIn(content[0]!) : undefined;
    if (file !== undefined) return { result: file };
    const scalar = isRaw ? undefined : scalarIn(sent);
    return scalar ? { result: scalar.value } : flatten(sent, content, keep);
  }
  const whole = await flatten(sent, content, keep);
  // `flatten` gives a list that was sent both ways as that list.
  return isRaw || Array.isArray(whole.result) ? whole : { result: withDigitsKept(structuredContent) };
}

function fileIn(block: ContentBlock): string | Blob | undefined {
  if (block.type === 'image' || block.type === 'audio') return blobOf(block.data, block.mimeType);
  if (block.type !== 'resource') return undefined;
  const { resource } = block;
  return 'blob' in resource ? blobOf(resource.blob, resource.mimeType) : resource.text;
}

function blobOf(base64: string, type?: string): Blob {
  return new Blob([Buffer.from(base64, 'base64')], { type });
}

/** A server sends the number 5 as the text "5" and as `{ result: 5 }`. Only the second says that it is a number. */
function scalarIn({ content, structuredContent }: CallToolResult): { value: unknown } | undefined {
  const text = textsIn(content).join('\n');
  const [value, ...others] = Object.values(structuredContent ?? {}) as unknown[];
  const isScalar = value === null || typeof value === 'number' || typeof value === 'boolean';
  return isScalar && others.length === 0 && !text.trimStart().startsWith('{') ? { value } : undefined;
}
