import { readFileSync } from 'node:fs';
import { UnreadableArtifactFileError } from '@af/artifacts-core';
import { decodeTicket, encodeTicket } from '@af/artifacts-core/driver';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ref = `art_${'a'.repeat(22)}`;
const meta = { ref, kind: 'note', mediaType: 'text/plain', bytes: 1, createdAt: 2 };
const ticket = { format: 1, meta, shape: 'text', seq: 3 };
const decode = (fields) => decodeTicket(JSON.stringify({ ...ticket, ...fields }), ref);

test('a ticket in format 1 opens whole, and is written the same today', () => {
  const stored = readFileSync(new URL('fixtures/ticket-v1.json', import.meta.url), 'utf8').trimEnd();
  const { ticket } = decodeTicket(stored, 'art_8Lc9Tr9MAJwH6zEpry0J5L');
  expect(ticket).toEqual(JSON.parse(stored));
  expect(encodeTicket(ticket)).toBe(stored);
});

test('any label survives as text that an HTTP header leaves alone', () => {
  const unit = fc.constantFrom(' ', '=', '?', '\\', '"', '\n', '\x7f', '語', '😀', '\ud800', 'u');
  const survives = fc.property(fc.string({ unit }), (label) => {
    const labelled = { ...ticket, meta: { ...meta, label } };
    const encoded = encodeTicket(labelled);
    expect(encoded).not.toMatch(/[^ -~]| {2}|=\?/);
    expect(decodeTicket(encoded, ref).ticket).toEqual(labelled);
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});

test("a driver's own fields come back beside the ticket", () => {
  expect(decode({ text: 'x' })).toEqual({ ticket, rest: { text: 'x' } });
});

test('a newer format is refused by name', () => {
  expect(() => decode({ format: 2, meta: 'anything' })).toThrow(/format 2.*Upgrade/);
});

test('a damaged or foreign ticket is unreadable, never absent', () => {
  for (const json of [undefined, '', '{', 'null', '[]'])
    expect(() => decodeTicket(json, ref)).toThrow(UnreadableArtifactFileError);
  for (const fields of [
    { shape: 'xml' },
    { seq: '3' },
    { meta: {} },
    { meta: { ...meta, expiresAt: null } },
  ]) {
    expect(() => decode(fields)).toThrow(UnreadableArtifactFileError);
  }
});
