/** Imports point one way: apps → integrations → agent → core ← adapters. */

const CORE = ['artifacts-core'];
const AGENT = [...CORE, 'agent'];

/** Each layer's packages, the workspace packages that they may import, and whether they must run without Node. */
const LAYERS = [
  { packages: ['artifacts-core', 'csv'], mayImport: [], portable: true },
  { packages: ['artifacts-memory', 'contract-tests', 'agent'], mayImport: CORE, portable: true },
  { packages: ['artifacts-file', 'artifacts-sqlite', 'artifacts-s3', 'artifacts-gcs'], mayImport: CORE },
  { packages: ['ai-sdk', 'server'], mayImport: AGENT, portable: true },
  { packages: ['react'], mayImport: [...AGENT, 'csv'], portable: true },
  { packages: ['mcp', 'runner-local'], mayImport: AGENT },
  { packages: ['runner-duckdb'], mayImport: [...AGENT, 'csv'] },
  { packages: ['sessions-sqlite'], mayImport: [...AGENT, 'artifacts-sqlite/database'] },
];

function restrictions({ mayImport, portable }) {
  const allowed = mayImport.map((name) => `@af/${name}`);
  return [
    {
      regex: `^@af/(?!(${mayImport.join('|')})($|/))`,
      message: `Of the workspace, this package may import ${allowed.join(' and ') || 'nothing'}.`,
    },
    { regex: '^\\.\\./.*\\b(src|dist)/', message: 'Import another package by its name.' },
    ...(portable ? [{ regex: '^node:', message: 'This package also runs in browsers and workers.' }] : []),
  ];
}

export const importDirection = LAYERS.map((layer) => ({
  files: layer.packages.map((name) => `packages/${name}/src/**`),
  rules: { 'no-restricted-imports': ['error', { patterns: restrictions(layer) }] },
}));
