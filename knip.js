import { manifestOf } from './tooling/scripts/workspace.js';

const { dependencies } = manifestOf('.');

// An entry here is started as a process or named by its path, and so is each ignored dependency.
export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    // These serve an install from git. A test holds them to what the packages need.
    '.': { ignoreDependencies: [...Object.keys(dependencies), 'better-sqlite3', 'pg'] },
    'apps/chat-example': { entry: ['src/main.ts', 'page/src/main.tsx'] },
    'apps/cli': {
      entry: ['src/wrap/remote-probe.ts'],
      ignoreDependencies: ['vega-datasets'],
      ignoreBinaries: ['unshare'],
    },
    'apps/examples': { entry: ['src/*.ts'] },
    'apps/inspector': { entry: ['page/src/main.tsx'] },
    'apps/viewer': { entry: ['page/src/main.tsx'], ignoreDependencies: ['vega-datasets'] },
    'packages/ai-sdk': { entry: ['test/typed-program*.ts'] },
    'packages/artifacts-postgres': { ignoreBinaries: ['openssl'] },
    'packages/mcp': {
      entry: ['test/*-server.js', 'test/auth-client.js'],
      ignoreDependencies: ['@modelcontextprotocol/server-filesystem', '@modelcontextprotocol/conformance'],
    },
    'packages/openai-agents': { ignoreDependencies: ['@modelcontextprotocol/server-filesystem'] },
    'packages/readers': { entry: ['src/process/{child,worker}.ts'], ignoreDependencies: ['vega-datasets'] },
    'packages/sessions-postgres': { entry: ['test/writer.js'] },
    'packages/sessions-sqlite': { entry: ['test/{travel-agent,pay-until-killed}.js'] },
    'tooling/bench': {
      entry: [
        'src/{main,run-suite,upload-server,peak-memory,report-usage,view-csv,postgres-writer}.ts',
        'src/suites/*.ts',
      ],
      // A project of its own, which only the benchmarks that have peers install.
      ignore: ['peers/**'],
    },
    'tooling/clients': {
      entry: ['lib/session.js'],
      ignoreDependencies: ['@modelcontextprotocol/server-filesystem'],
    },
    'tooling/hosts': { entry: ['test/script-process.js'] },
    // Its dependencies are what the docs' examples import.
    'tooling/packaging': {
      entry: ['installs/*.js', 'installs/orders.ts', 'test/typed-program.ts'],
      ignoreDependencies: [/./],
      ignoreBinaries: ['af'],
    },
  },
};
