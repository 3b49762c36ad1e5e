import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isScopeKey, scopeKey } from '../src/scope.js';
import { createHash } from 'node:crypto';

test.each([
  [{ tenant: 'acme', principal: 'u-1', conversationId: 'c1' }, 'acme/u-1/c1'],
  [{ conversationId: '_' }, '_/_/%5F'],
  [{ tenant: '..', principal: '%2F', conversationId: 'A/é' }, '%2E%2E/%252%46/%41%2F%C3%A9'],
  [{ tenant: 'con', principal: 'com1', conversationId: 'cone' }, '%63on/%63om1/cone'],
  [{ conversationId: 'a'.repeat(128) }, `_/_/${'a'.repeat(128)}`],
  [{ conversationId: 'a'.repeat(129) }, `_/_/_${createHash('sha256').update('a'.repeat(129)).digest('hex')}`],
])('stored data keeps its address: spelling %#', async (scope, key) => {
  expect(await scopeKey(scope)).toBe(key);
});

test('distinct scopes have distinct keys, even where case is folded', async () => {
  const unit = fc.constantFrom(
    'a',
    'A',
    '_',
    '/',
    '%',
    '%41',
    '41',
    '.',
    'con',
    'é',
    'e\u0301',
    '😀',
    '語'.repeat(15),
  );
  const id = fc.string({ unit, minLength: 1, maxLength: 3 });
  const scopes = fc.record(
    { tenant: id, principal: id, conversationId: id },
    { requiredKeys: ['conversationId'] },
  );
  const owners = new Map();
  for (const scope of fc.sample(fc.oneof(scopes, fc.record({ conversationId: id })), {
    seed: 1,
    numRuns: 4000,
  })) {
    const key = await scopeKey(scope);
    expect(isScopeKey(key)).toBe(true);
    expect(owners.get(key.toLowerCase()) ?? scope).toEqual(scope);
    owners.set(key.toLowerCase(), scope);
  }
});

test.each([
  [undefined, 'conversationId must be a non-empty string'],
  [{ conversationId: 'c', tenant: null }, 'tenant must be a non-empty string'],
  [{ conversationId: 'c', tenantId: 't' }, 'a field "tenantId"'],
  [{ conversationId: 'c'.repeat(4097) }, 'over 4096 characters'],
])('a bad scope is refused with its cause: %#', async (scope, message) => {
  await expect(scopeKey(scope)).rejects.toThrow(message);
});

test.each(['a/b', 'a/b/c/d', 'a/../c', 'a//c', 'a/b/Photos'])('%s is not a scope key', (path) => {
  expect(isScopeKey(path)).toBe(false);
});
