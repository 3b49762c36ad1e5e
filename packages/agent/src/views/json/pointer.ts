import { keyOfStep, stepOfKey } from '../../base/json-pointer.js';
import type { JsonNode } from './node.js';

/** A node, and the JSON Pointer that leads to it. */
export interface JsonPart {
  readonly node: JsonNode;
  readonly pointer: string;
}

/** No record lies deeper, and each level of a walk may scan the rest again. */
const MAX_DEPTH = 100;

/** As far as the pointer leads, also into strings that hold JSON. `missing` is the step that leads nowhere. */
export function follow(root: JsonNode, pointer: string): JsonPart & { readonly missing?: string } {
  let part: JsonPart = { node: root, pointer: '' };
  for (const step of pointer === '' ? [] : pointer.replace(/^\//, '').split('/')) {
    const node = (part.node.inner ?? part.node).child(keyOfStep(step));
    // A model that writes "/" means the root.
    if (!node) return pointer === '/' ? part : { ...part, missing: step };
    part = { node, pointer: `${part.pointer}/${step}` };
  }
  return part;
}

/** The parts from `top` down to the innermost value that has this offset in it or in its key. */
export function partsDownTo(top: JsonPart, offset: number): JsonPart[] {
  const parts = [top];
  for (let { node, pointer } = top; parts.length < MAX_DEPTH && offset >= node.start;) {
    const position = node.positionOf(offset);
    if (position < 0) break;
    pointer += `/${stepOfKey(node.keyAt(position))}`;
    node = node.childAt(position);
    parts.push({ node, pointer });
  }
  return parts;
}
