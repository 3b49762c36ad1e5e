import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because this installs the clients from the registry.
export default defineConfig({
  test: { dir: import.meta.dirname, include: ['*.test.ts'], testTimeout: 600_000 },
});
