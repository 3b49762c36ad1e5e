import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these install from the registry.
export default defineConfig({
  test: {
    dir: import.meta.dirname,
    include: ['installs/*.test.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    maxWorkers: 2,
  },
});
