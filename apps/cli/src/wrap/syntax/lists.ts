// Edits of items between brackets, in JSON or TOML. The libraries' own editors reformat what they touch, so they
// cannot be undone to the byte. Here `remove` takes away exactly the text that `prepend` or `addAfter` put in.
import type { Edit, Node } from 'jsonc-parser';
import { cut, endOf, insert, newLineBefore } from './nodes.js';

/** Puts items first in an array or object. `write` gets the line break and indent of each, if they get own lines. */
export function prepend(text: string, container: Node, write: (newLine?: string) => string[]): Edit {
  const [first] = container.children!;
  const limit = first?.offset ?? endOf(container) - 1;
  for (const { token, offset } of tokens(text, container.offset + 1)) {
    if (offset >= limit) break;
    if (!/^[\r\n]/.test(token)) continue;
    const newLine = token + (newLineBefore(text, limit)?.replace(/[\r\n]/g, '') ?? '');
    const lines = write(newLine).map((item) => newLine + item);
    return insert(offset, lines.join(',') + (first ? ',' : ''));
  }
  return insert(limit, write().join(', ') + (first ? ', ' : ''));
}

export function addAfter(text: string, sibling: Node, item: string): Edit {
  return insert(endOf(sibling), `,${newLineBefore(text, sibling.offset) ?? ' '}${item}`);
}

/** Undoes `addAfter`, wherever the item has been moved to since. */
export function removeAdded(text: string, sibling: Node, item: Node): Edit[] {
  const adjacent = /^,\s*$/.test(text.slice(endOf(sibling), item.offset));
  return adjacent ? [cut(endOf(sibling), endOf(item))] : remove(text, [item]);
}

/** Removes children of one array or object, with their commas. Comments stay. */
export function remove(text: string, items: readonly Node[]): Edit[] {
  const edits = items.flatMap((item) => {
    const comma = commaAfter(text, item);
    const end = comma === endOf(item) ? comma + 1 : endOf(item);
    const newLine = /[\r\n]/.test(text.charAt(end)) ? newLineBefore(text, item.offset) : undefined;
    const space = comma === endOf(item) && text[end] === ' ' ? 1 : 0;
    const whole = cut(item.offset - (newLine?.length ?? 0), end + space);
    return comma === undefined || comma < end ? [whole] : [whole, cut(comma, comma + 1)];
  });
  // Strict JSON must not be left with a trailing comma.
  const siblings = items[0]?.parent?.children ?? [];
  const lastKept = siblings.filter((sibling) => !items.includes(sibling)).at(-1);
  if (lastKept && lastKept !== siblings.at(-1) && commaAfter(text, siblings.at(-1)!) === undefined) {
    const comma = commaAfter(text, lastKept)!;
    edits.push(cut(comma, comma + 1));
  }
  return edits;
}

function commaAfter(text: string, node: Node): number | undefined {
  for (const { token, offset } of tokens(text, endOf(node))) {
    if (!/^[\s/#]/.test(token)) return token === ',' ? offset : undefined;
  }
  return undefined;
}

/** Splits what stands between items: line breaks, spaces, either syntax's comments, and single characters. */
function* tokens(text: string, from: number): Generator<{ token: string; offset: number }> {
  const token = /\r\n|[ \t]+|(?:\/\/|#)[^\r\n]*|\/\*.*?\*\/|./sy;
  token.lastIndex = from;
  for (let match; (match = token.exec(text));) yield { token: match[0], offset: match.index };
}
