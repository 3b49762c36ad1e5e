export const SAMPLE_QUESTION = 'Total revenue by product';

const REGIONS = ['North', 'South', 'East', 'West'];
const PRICES = Object.entries({
  Kettle: 39,
  Grinder: 84,
  'Espresso cups': 18,
  Scale: 27,
  'Milk jug': 14,
  'Filter cone': 22,
});

/** Made-up sales, the same each time. */
export function sampleFile(): File {
  let seed = 1;
  const below = (count: number): number => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const rows = Array.from({ length: 48_000 }, () => {
    const date = new Date(Date.UTC(2025, 0, 1 + below(365))).toISOString().slice(0, 10);
    const [product, price] = PRICES[below(PRICES.length)]!;
    const units = 1 + below(4);
    return [date, REGIONS[Math.min(below(4), below(5))], product, price, units, price * units].join();
  });
  return new File([`date,region,product,price,units,revenue\n${rows.join('\n')}\n`], 'sales.csv');
}
