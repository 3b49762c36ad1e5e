import { countBelow } from '../json/sorted.js';
import type { Steps } from '../../base/steps.js';

const PIECES_A_CHUNK = 4096;

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly by: string;
}

/** An edited text that remembers where each part of it came from. */
export interface Rewritten {
  readonly text: string;
  toSource(offset: number): number;
  fromSource(offset: number): number;
}

/** The edits are in order, and do not overlap. */
export function* rewrite(source: string, edits: Iterable<Edit>): Steps<Rewritten> {
  const [sourceEnds, textEnds] = [[0], [0]];
  const pieces: string[] = [];
  let text = '';
  for (const { start, end, by } of edits) {
    const copied = sourceEnds.at(-1)!;
    pieces.push(source.slice(copied, start), by);
    sourceEnds.push(end);
    textEnds.push(textEnds.at(-1)! + start - copied + by.length);
    if (pieces.length < PIECES_A_CHUNK) continue;
    text += pieces.splice(0).join('');
    yield;
  }
  return {
    text: text + pieces.join('') + source.slice(sourceEnds.at(-1)),
    toSource: (offset) => translate(offset, textEnds, sourceEnds),
    fromSource: (offset) => translate(offset, sourceEnds, textEnds),
  };
}

function translate(offset: number, from: readonly number[], to: readonly number[]): number {
  const edit = countBelow(from, offset + 1) - 1;
  return Math.min(to[edit]! + offset - from[edit]!, to[edit + 1] ?? Infinity);
}
