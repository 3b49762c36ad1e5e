/**
 * How a view gets from the parser to the program. Its value goes as JSON text, which is the form that a claim check keeps.
 * Building the objects again would hold up the program, and take many times the memory.
 */
import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { ArtifactView } from '@af/agent/claim-check';
import type { PackedView } from './job.js';

const ITEMS_A_PIECE = 2000;
/** 2^53 has 16 digits. */
const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=^|[:,[])(-?\d{16,})(?=$|[,\]}])/g;

export function packView({ value, ...rest }: ArtifactView): PackedView {
  const encoder = new TextEncoder();
  const json = value === undefined ? [] : Array.from(piecesOf(value), (piece) => encoder.encode(piece));
  return { rest: serialize(rest), json };
}

/** `value` is parsed when it is first asked for. A spread of the view does that, and leaves `json` behind. */
export function unpackView({ rest, json: pieces }: PackedView): ArtifactView {
  const view = deserialize(rest) as ArtifactView;
  return pieces.length === 0 ? view : withJson(view, Buffer.concat(pieces).toString());
}

function withJson(view: ArtifactView, json: string): ArtifactView {
  let value: unknown;
  return Object.defineProperties(view, {
    json: { value: json },
    value: { enumerable: true, get: () => (value ??= parseJson(json)) },
  });
}

/** A long list is written in pieces, so that its JSON is in memory only once. */
function* piecesOf(value: unknown): Generator<string, void, void> {
  if (!Array.isArray(value) || value.length === 0) return yield writeJson(value);
  for (let at = 0; at < value.length; at += ITEMS_A_PIECE)
    yield (at === 0 ? '[' : ',') + writeJson(value.slice(at, at + ITEMS_A_PIECE)).slice(1, -1);
  yield ']';
}

/** A `bigint` is written with all its digits. The marks here and below are random, so that no data can imitate them. */
function writeJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    const mark = randomUUID();
    const marked = JSON.stringify(value, (_key, part: unknown) =>
      typeof part === 'bigint' ? mark + part : part,
    );
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
  }
}

function parseJson(json: string): unknown {
  if (!/\d{16}/.test(json)) return JSON.parse(json);
  const mark = randomUUID();
  const marked = json.replace(STRING_OR_LONG_INTEGER, (token, digits?: string) =>
    digits && !Number.isSafeInteger(Number(digits)) ? `"${mark}${digits}"` : token,
  );
  return JSON.parse(marked, (_key, part: unknown) =>
    typeof part === 'string' && part.startsWith(mark) ? BigInt(part.slice(mark.length)) : part,
  );
}
