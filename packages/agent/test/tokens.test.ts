import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { bench, refIn, returning, wanting } from './support.js';

// A ref's letters are random, so each bound is checked with one of the costliest: a token a character.
const COSTLY_REF = 'art_Q7z3Q7z3Q7z3Q7z3Q7z3Q7';
const tokens = (text) => countTokens(text.replace(/art_\w{22}/g, COSTLY_REF));

const points = (count) =>
  Array.from({ length: count }, (_, i) => ({ time: i + 0.1234567890123, value: Math.sin(i + 1) }));

async function ticketFor(result) {
  const { call } = bench({
    tools: [returning('load_rows', result), wanting('profile_rows', 'tool-result/load_rows', () => '')],
  });
  return (await call('load_rows')).content;
}

test('the ticket for 48,000 rows takes at most 100 tokens, with its preview', async () => {
  const ticket = await ticketFor(points(48_000));
  expect(JSON.parse(ticket).preview).toBe('array of 48000 {time: number, value: number}');
  expect(tokens(ticket)).toBeLessThanOrEqual(100);
});

test('the ticket for records of ten fields names them all in at most 220 tokens', async () => {
  const orders = Array.from({ length: 5000 }, (_, i) => ({
    orderId: `ORD-${100_000 + i}`,
    customerName: `Customer number ${i}`,
    email: `customer${i}@example.com`,
    createdAt: new Date(Date.UTC(2026, 0, 1) + i * 60_000).toISOString(),
    status: ['open', 'paid', 'shipped', 'refunded'][i % 4],
    currency: ['EUR', 'USD', 'GBP'][i % 3],
    amount: i / 4,
    quantity: i % 7,
    isGift: i % 9 === 0,
    comment: i % 5 ? null : `Please leave parcel ${i} with the neighbours`,
  }));
  const { call } = bench({ tools: [returning('load_orders', orders)], claimCheck: {} });
  const ticket = (await call('load_orders')).content;
  for (const name of Object.keys(orders[0])) expect(ticket).toContain(`${name}: `);
  expect(tokens(ticket)).toBeLessThanOrEqual(220);
});

test('ten times the rows changes the ticket by under 5%', async () => {
  const [small, large] = [tokens(await ticketFor(points(48_000))), tokens(await ticketFor(points(480_000)))];
  expect(Math.abs(large / small - 1)).toBeLessThan(0.05);
});

test('the schemas of present and read_artifact take at most 220 tokens together', async () => {
  const { call, requests } = bench();
  await call('read_artifact');
  expect(requests[0].tools.map(({ name }) => name)).toEqual(['read_artifact', 'present']);
  expect(tokens(JSON.stringify(requests[0].tools))).toBeLessThanOrEqual(220);
});

test('one search finds ten lines in a 5 MB log, within 580 tokens with the ticket', async () => {
  const lines = Array.from({ length: 66_000 }, (_, i) => {
    const time = new Date(Date.UTC(2026, 0, 1) + i * 1000).toISOString();
    return i % 6600 === 4321
      ? `${time} ERROR payment ${i} declined: upstream timed out`
      : `${time} INFO GET /api/orders/${i} answered 200 in ${i % 90}ms to web`;
  });
  const log = lines.join('\n');
  expect(log.length).toBeGreaterThan(5_000_000);
  const { call } = bench({ tools: [returning('read_log', log)] });
  const ticket = (await call('read_log')).content;
  const answer = (await call('read_artifact', { ref: refIn(ticket), search: 'error' })).content;

  const wanted = lines.flatMap((line, i) => (line.includes('ERROR') ? [`${i + 1}: ${line}`] : []));
  expect(answer.split('\n')).toEqual(['10 matches', ...wanted]);
  expect(tokens(ticket) + tokens(answer)).toBeLessThanOrEqual(580);
});
