import { expect, test } from 'vitest';
import { decodePayload } from '../src/text/payload.js';

const META = '<meta charset="windows-1252">';

test.each([
  ['windows-1252', '\x93\x80\x94', 'text/csv; charset=windows-1252', '“€”'],
  ['ISO-8859-1, which the web takes for windows-1252', '\x80', 'text/plain;charset="ISO-8859-1"', '€'],
  ['Shift_JIS', '\x93\xfa\x96\x7b', 'text/plain; charset=Shift_JIS', '日本'],
  ["a page's own charset", `${META}\x80`, 'text/html', `${META}€`],
  ["the media type before the page's own charset", `${META}\xc3\xa9`, 'text/html; charset=utf-8', `${META}é`],
  ['a byte order mark before the media type', '\xff\xfe\xac\x20', 'text/plain; charset=latin1', '€'],
  ['UTF-8 for text that only quotes a meta tag', `${META}\xc3\xa9`, 'text/markdown', `${META}é`],
  ['UTF-8 for a page that declares nothing', '\xc3\xa9', 'text/html', 'é'],
])('bytes are read by %s', (_, bytes, mediaType, text) => {
  expect(decodePayload(Buffer.from(bytes, 'latin1'), mediaType)).toEqual({ text });
});

test.each(['cp850', 'iso-2022-kr'])('bytes in %s, which no browser reads, are reported', (charset) => {
  const decoded = decodePayload(Uint8Array.of(0x82), `text/plain; charset=${charset}`);
  expect(decoded).toEqual({ text: '\ufffd', invalidAs: expect.any(String) });
});
