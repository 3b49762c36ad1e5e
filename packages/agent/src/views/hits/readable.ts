/** Text as a person would read it, which is what a search matches. */
import { atOnce, type Steps } from '../../base/steps.js';
import { boundary } from '../../text/cut.js';
import { endOfString } from '../json/scan.js';
import { rewrite, type Edit, type Rewritten, type Span } from './rewrite.js';

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** An escape of the JSON within a string, such as `\\n`, or else one of the string itself. */
const NESTED_ESCAPE = /\\\\(?:u[\da-fA-F]{4}|\\["\\/]|[/bfnrt])|\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const OPENS_JSON = /^"(?: |\\[nrt]){0,99}[[{](?:[ [{]|\\[nrt]){0,99}\\"/;
/** A quick test for what `VARIANT` finds. */
const MAY_VARY = /[\u0300-\uffff\r\u00a0]/;
/** A no-break space, the first half of CRLF, or what combines with the character before it. */
const VARIANT = /([\u00a0\u2007\u202f])|(\r(?=\n))|[\p{M}\u1160-\u11ff]{1,30}/gu;

/** With plain spaces and line ends, in NFC, and with the escapes of the JSON in `json` decoded. */
export function* readable(source: string, json?: Span): Steps<Rewritten> {
  const decoded = yield* rewrite(source, json ? escapesInJson(source, json) : []);
  yield;
  const plain = yield* rewrite(decoded.text, variants(decoded.text));
  return {
    text: plain.text,
    toSource: (offset) => decoded.toSource(plain.toSource(offset)),
    fromSource: (offset) => plain.fromSource(decoded.fromSource(offset)),
  };
}

/** The source of one JSON string, without its quotes, as what it says. */
export function unescaped(source: string): Rewritten {
  return atOnce(rewrite(source, escapes(source, 0, ESCAPE)));
}

function* escapesInJson(source: string, { start, end }: Span): Generator<Edit> {
  let backslash = source.indexOf('\\', start);
  for (let at = start; backslash !== -1 && backslash < end;) {
    const opening = source.indexOf('"', at);
    at = endOfString(source, opening);
    if (backslash >= at) continue;
    const string = source.slice(opening, at);
    yield* escapes(string, opening, OPENS_JSON.test(string) ? NESTED_ESCAPE : ESCAPE);
    backslash = source.indexOf('\\', at);
  }
}

function* escapes(string: string, offset: number, pattern: RegExp): Generator<Edit> {
  const known = new Map<string, string>();
  for (const { 0: escape, index } of string.matchAll(pattern)) {
    let by = known.get(escape);
    if (by === undefined) {
      by = JSON.parse(`"${escape}"`) as string;
      if (by.length > 1) by = JSON.parse(`"${by}"`) as string;
      known.set(escape, by);
    }
    yield { start: offset + index, end: offset + index + escape.length, by };
  }
}

function* variants(text: string): Generator<Edit> {
  if (!MAY_VARY.test(text)) return;
  let done = 0;
  for (const { 0: found, 1: space, 2: carriageReturn, index } of text.matchAll(VARIANT)) {
    const start = space || carriageReturn ? index : Math.max(done, boundary(text, index - 1));
    done = index + found.length;
    const written = text.slice(start, done);
    const by = space ? ' ' : carriageReturn ? '' : written.normalize('NFC');
    if (by !== written) yield { start, end: done, by };
  }
}
