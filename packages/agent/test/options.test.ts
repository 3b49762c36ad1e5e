import { expect, test } from 'vitest';
import { assertHostOptions, assertOptions, rule } from '../src/internal.js';

const rules = {
  store: rule.having('put', 'must be a store'),
  timeoutMs: rule.milliseconds,
  maxBytes: rule.limit(),
  tools: rule.mapOf(rule.group({ shelve: rule.flag }), 'must map names to settings'),
};
const store = { put() {} };
const check = (options) => () => assertOptions('make', options, rules, ['store']);

test('an option may be left out or undefined, unless it is required', () => {
  expect(check({ store, timeoutMs: undefined, maxBytes: Infinity })).not.toThrow();
  expect(check({})).toThrow('store must be a store.');
});

test.each([
  [undefined, 'make takes an object: { store, timeoutMs, maxBytes, tools }.'],
  [{ stor: store }, 'make has no option "stor". It takes store, timeoutMs, maxBytes, tools.'],
  [{ store, timeoutMs: 0 }, 'timeoutMs must be a whole number, at least 1.'],
  [{ store, timeoutMs: 2 ** 31 }, 'timeoutMs is longer than a timer can wait. Keep it under 24 days.'],
  [{ store, maxBytes: 1.5 }, 'maxBytes must be a whole number, at least 0.'],
  [{ store, tools: [] }, 'tools must map names to settings.'],
  [{ store, tools: { a: { shelve: 1 } } }, 'tools.a.shelve must be true or false.'],
  [{ store, tools: { a: { shelf: true } } }, 'tools.a has no option "shelf". It takes shelve.'],
])('%j is refused by name', (options, message) => expect(check(options)).toThrow(message));

test('a host that is given a store names the claim check to make', () => {
  expect(() => assertHostOptions('host', { store }, {})).toThrow(
    'createClaimCheck({ store, maxInlineChars })',
  );
});
