import { shorten } from '../../text/cut.js';
import { countNewlines } from '../../text/lines.js';
import { plural } from '../../text/words.js';
import { partsDownTo, type JsonPart } from '../json/pointer.js';
import { unescaped } from './readable.js';
import { windowAround, type Hit } from './window.js';
import type { JsonNode } from '../json/node.js';
import type { Rewritten, Span } from './rewrite.js';

/** An object with this many members is a collection, as an array is. */
const MIN_COLLECTION_SIZE = 20;
/** Indentation seldom makes JSON longer than this many times its compact form. */
const MAX_INDENTED_RATIO = 8;
const MAX_MEMBER_CHARS = 60;
const MAX_POINTER_CHARS = 200;

const decodedStrings = new WeakMap<JsonNode, Rewritten>();

/** The pointer of the record that holds a match, and as much of it as fits. Offsets are in `top`'s document. */
export function jsonHit(top: JsonPart, match: Span, maxChars: number): Hit {
  const parts = partsDownTo(top, match.start);
  const leaf = parts.at(-1)!;
  const isInString = leaf.node.kind === 'string' && match.start > leaf.node.start;
  const records = recordsAmong(parts);
  if (!isInString || !leaf.node.inner || leaf.node.length <= maxChars) {
    for (const { node, pointer } of records) {
      const whole = compact(node, maxChars);
      if (whole) return { text: labelled(pointer, whole), shownUntil: node.end };
    }
  }

  const hit = isInString ? stringHit(leaf, match, maxChars) : memberHit(leaf, match);
  const record = records.at(-1)!;
  if (record.node.kind !== 'object' || leaf.node.inner || record === leaf) return hit;
  const room = Math.max(maxChars - hit.text.length, maxChars / 2);
  return { ...hit, text: `${hit.text}\n  in ${labelled(record.pointer, abridged(record.node, room))}` };
}

/** What could be called the match's record, from the outside in. There is at least one. */
function recordsAmong(parts: readonly JsonPart[]): JsonPart[] {
  const members = parts.filter(({ node }, depth) => {
    const parent = parts[depth - 1]?.node;
    if (!parent || !node.hasMembers) return false;
    if (parent.kind === 'array') return true;
    return node.kind === 'object' && parent.size >= MIN_COLLECTION_SIZE && depth < 3;
  });
  if (members.length > 0) return members;
  const [parent, leaf] = [parts.at(-2), parts.at(-1)!];
  return [parent?.node.kind === 'object' && leaf.node.kind !== 'object' ? parent : leaf];
}

function stringHit({ node, pointer }: JsonPart, match: Span, maxChars: number): Hit {
  const decoded = decodedStrings.get(node) ?? unescaped(node.json.slice(1, -1));
  decodedStrings.set(node, decoded);
  const base = node.start + 1;
  const within = { start: decoded.fromSource(match.start - base), end: decoded.fromSource(match.end - base) };
  const { text, shownUntil } = node.inner
    ? jsonHit({ node: node.inner, pointer }, within, maxChars)
    : lineHit(pointer, decoded.text, within);
  return { text, shownUntil: base + decoded.toSource(shownUntil) };
}

function lineHit(pointer: string, text: string, match: Span): Hit {
  const window = windowAround(text, match);
  const line = text.includes('\n') ? ` line ${countNewlines(text.slice(0, match.start)) + 1}` : '';
  return { ...window, text: labelled(pointer, window.text, line) };
}

/** A match in a key, a number or the punctuation. */
function memberHit({ node, pointer }: JsonPart, match: Span): Hit {
  return { text: labelled(pointer, brief(node)), shownUntil: node.kind === 'literal' ? node.end : match.end };
}

function labelled(pointer: string, text: string, suffix = ''): string {
  return `${shorten(pointer, MAX_POINTER_CHARS) || '(root)'}${suffix}: ${text}`;
}

/** With only the escapes that JSON needs. */
export function onOneLine(node: JsonNode): string {
  return node.json.replace(/"(?:[^"\\]|\\.)*"|\s+/g, (token) => {
    if (!token.startsWith('"')) return '';
    return token.includes('\\') ? JSON.stringify(JSON.parse(token)) : token;
  });
}

/** On one line. `undefined` if that does not fit. */
function compact(node: JsonNode, maxChars: number): string | undefined {
  if (node.length > MAX_INDENTED_RATIO * maxChars) return undefined;
  const text = onOneLine(node);
  return text.length <= maxChars ? text : undefined;
}

function abridged(record: JsonNode, maxChars: number): string {
  let text = '';
  for (let position = 0; position < record.size; position++) {
    const key = JSON.stringify(shorten(record.keyAt(position), MAX_MEMBER_CHARS));
    const member = `${text && ','}${key}:${brief(record.childAt(position))}`;
    if (text.length + member.length > maxChars) return `{${text}…}`;
    text += member;
  }
  return `{${text}}`;
}

function brief(node: JsonNode): string {
  if (node.kind === 'string') return JSON.stringify(shorten(node.string, MAX_MEMBER_CHARS));
  if (node.kind === 'literal') return shorten(node.json, MAX_MEMBER_CHARS);
  const size = node.kind === 'array' ? `[${plural(node.size, 'item')}]` : `{${plural(node.size, 'key')}}`;
  return compact(node, MAX_MEMBER_CHARS) ?? size;
}
