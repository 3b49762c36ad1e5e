import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  // By default `@af/…` names a package's source, so a test needs no build unless it starts a process. `npm test` has just
  // built, and passes `--mode built`: the tests then import the packages as users get them.
  ssr: { resolve: { conditions: mode === 'built' ? ['node'] : ['af-source', 'node'] } },
  test: {
    // Nearly every test imports these two, and none mocks what they import. Node loads them sooner than Vite does.
    server: { deps: { external: [/\/packages\/(agent|artifacts-core)\/dist\//] } },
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
      // Node would parse these certificates at the start of every process, and loopback needs none of them.
      NODE_EXTRA_CA_CERTS: '',
    },
  },
}));
