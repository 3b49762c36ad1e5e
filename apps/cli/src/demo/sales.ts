import type { Dataset } from './dataset.js';

const ROWS = 48_000;
const REGIONS = ['North', 'South', 'East', 'West'];
const PRICES = Object.entries({ Mug: 12, Kettle: 45, Grinder: 89, Scale: 34, Filter: 6 });

/** A year of made-up sales, the same on every run. */
export function generatedSales(): Dataset {
  let seed = 2024;
  // This is the Park-Miller random number generator. `seed * 48_271` stays below 2 ** 53, so it is never rounded.
  const random = (): number => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  // The exponent favours the earlier choices, so that the totals differ visibly in a chart.
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() ** 1.4 * choices.length)] as T;

  const rows = Array.from({ length: ROWS }, (_, index) => {
    const [product, price] = pick(PRICES);
    const units = 1 + Math.floor(random() * random() * 12);
    const date = new Date(Date.UTC(2025, 0, 1 + Math.floor((index * 365) / ROWS))).toISOString().slice(0, 10);
    return { date, region: pick(REGIONS), product, revenue: units * price, units };
  });
  return { name: 'generated sales', rows, notes: [] };
}
