import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Workspace packages resolve to their sources, so a test needs no build unless it starts a process.
  ssr: { resolve: { conditions: ['af-source', 'node'] } },
  test: {
    include: ['{packages,apps,tooling}/*/test/**/*.test.{ts,tsx}'],
    // One more than CI has cores, since some suites mostly wait for a server or a timer.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Nothing may look for a host beyond loopback.
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      METADATA_SERVER_DETECTION: 'none',
      DO_NOT_TRACK: '1',
      TURBO_TELEMETRY_DISABLED: '1',
      LANGSMITH_TRACING: 'false',
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      OPENAI_AGENTS_DISABLE_TRACING: '1',
    },
  },
});
