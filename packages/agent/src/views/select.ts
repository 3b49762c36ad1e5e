import { atOnce } from '../base/steps.js';
import { shorten } from '../text/cut.js';
import { follow, partsDownTo, type JsonPart } from './json/pointer.js';
import { once, WeakMemo } from '../base/once.js';
import { describeShape } from './preview/describe-shape.js';
import { shapeOfJson } from './preview/shape.js';
import type { JsonNode } from './json/node.js';
import type { View } from './view.js';

/** A part of a view's value. */
export interface Selection {
  /** Its JSON text, cut from the source where there is one, so every digit is as it was written. */
  readonly json: string;
  /** The same, with each integer past 2^53 as a string of its digits. Parsing this rounds nothing. */
  readonly safeJson: string;
  /** The pointer of one such integer, if it holds any. */
  readonly longIntegerAt?: string;
  /** If it is a string that holds JSON: that JSON. */
  inner(): Selection | undefined;
}

/** The root and its long parts are the same nodes each time, so each is written once. */
const selections = new WeakMemo<JsonNode, Pick<Selection, 'json' | 'safeJson'>>();

/** Follows a JSON Pointer; `''` is the whole value. Throws what the model should read if there is nothing there. */
export function select(view: View, pointer: string): Selection {
  return selectionAt(partAt(view, pointer));
}

function selectionAt(part: JsonPart): Selection {
  const { node } = part;
  const offset = node.longIntegerOffset;
  const texts = selections.get(node) ?? textsOf(node);
  selections.set(node, texts);
  return {
    json: texts.json,
    inner: () => node.inner && selectionAt({ ...part, node: node.inner }),
    get safeJson() {
      return texts.safeJson;
    },
    ...(offset !== undefined && { longIntegerAt: partsDownTo(part, offset).at(-1)!.pointer }),
  };
}

/** As `select`, but gives the node. */
export function partAt(view: View, pointer: string): JsonPart {
  const root = view.root();
  if (!root)
    throw new Error(
      view.problem ?? ['This artifact is not JSON, so it has no paths.', ...view.notes].join(' '),
    );
  const { missing, ...part } = follow(root, pointer);
  if (missing === undefined) return part;
  const holds = describeShape(atOnce(part.node === root ? view.shape() : shapeOfJson(part.node))!, 200);
  const [asked, reached] = [shorten(`${part.pointer}/${missing}`, 120), shorten(part.pointer, 120)];
  throw new Error(`There is nothing at ${asked}. ${reached || 'The root'} holds ${holds}`);
}

function textsOf(node: JsonNode): Pick<Selection, 'json' | 'safeJson'> {
  const { json } = node;
  const safeJson = once(() => (node.longIntegerOffset === undefined ? json : node.safeJson));
  return {
    json,
    get safeJson() {
      return safeJson();
    },
  };
}
