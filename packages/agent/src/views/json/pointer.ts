import { keyOfStep, stepOfKey } from '../../base/json-pointer.js';
import type { JsonNode } from './node.js';

/** A node, and the JSON Pointer that leads to it. */
export interface Place {
  readonly node: JsonNode;
  readonly pointer: string;
}

/** No record lies deeper, and each level of a walk may scan the rest again. */
const MAX_DEPTH = 100;

/** As far as the pointer leads, also into strings that hold JSON. `missing` is the step that leads nowhere. */
export function follow(root: JsonNode, pointer: string): Place & { readonly missing?: string } {
  let place: Place = { node: root, pointer: '' };
  for (const step of pointer === '' ? [] : pointer.replace(/^\//, '').split('/')) {
    const node = (place.node.inner ?? place.node).child(keyOfStep(step));
    // A model that writes "/" means the root.
    if (!node) return pointer === '/' ? place : { ...place, missing: step };
    place = { node, pointer: `${place.pointer}/${step}` };
  }
  return place;
}

/** The places from `top` down to the innermost value that has this offset in it or in its key. */
export function placesDownTo(top: Place, offset: number): Place[] {
  const places = [top];
  for (let { node, pointer } = top; places.length < MAX_DEPTH && offset >= node.start;) {
    const position = node.positionOf(offset);
    if (position < 0) break;
    pointer += `/${stepOfKey(node.keyAt(position))}`;
    node = node.childAt(position);
    places.push({ node, pointer });
  }
  return places;
}
