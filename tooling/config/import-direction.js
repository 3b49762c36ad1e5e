/** Imports point one way: apps → integrations → agent → core ← adapters. */
import { isBuiltin } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { ROOT } from '../scripts/workspace.js';

const CORE = ['artifacts-core'];
const AGENT = [...CORE, 'agent'];

/** The agent knows no vendor: a library joins this list only if it is tied to no model, cloud or framework. */
const AGENT_LIBRARIES = [
  '@cfworker/json-schema',
  '@exodus/bytes',
  '@standard-schema/spec',
  'html-encoding-sniffer',
  'lru-cache',
  'magic-bytes.js',
  'mrmime',
  'p-limit',
  're2js',
  'stemmer',
  'tokenx',
  'valibot',
];

/**
 * Each layer's packages, the workspace packages that they may import, and whether they must run without Node. Where
 * `libraries` is given, they may import no others.
 */
const LAYERS = [
  { packages: ['artifacts-core'], mayImport: [], libraries: [], portable: true },
  { packages: ['csv'], mayImport: [], portable: true },
  { packages: ['agent'], mayImport: CORE, libraries: AGENT_LIBRARIES, portable: true },
  { packages: ['artifacts-memory', 'contract-tests'], mayImport: CORE, portable: true },
  { packages: ['artifacts-file', 'artifacts-sqlite', 'artifacts-s3', 'artifacts-gcs'], mayImport: CORE },
  { packages: ['artifacts-postgres'], mayImport: CORE },
  { packages: ['ai-sdk', 'server'], mayImport: AGENT, portable: true },
  { packages: ['langchain'], mayImport: AGENT, portable: true },
  { packages: ['react'], mayImport: [...AGENT, 'csv'], portable: true },
  { packages: ['mcp', 'runner-local', 'runner-quickjs'], mayImport: AGENT },
  { packages: ['runner-duckdb'], mayImport: [...AGENT, 'csv'] },
  { packages: ['otel'], mayImport: AGENT, portable: true },
  { packages: ['readers'], mayImport: [...AGENT, 'csv'] },
  { packages: ['openai-agents'], mayImport: AGENT, portable: true },
  { packages: ['sessions-postgres'], mayImport: [...AGENT, 'artifacts-postgres/database'] },
  { packages: ['sessions-sqlite'], mayImport: [...AGENT, 'artifacts-sqlite/database'] },
];

const layerOf = (name) => LAYERS.find(({ packages }) => packages.includes(name));
const isAmong = (specifier, names) => names.some((name) => `${specifier}/`.startsWith(`${name}/`));

/** Why the package `name` may not depend on a module that is named, not given by its path. Nothing if it may. */
function objectionTo(specifier, name) {
  const layer = layerOf(name);
  if (!layer) return `Give ${name} a layer in tooling/config/import-direction.js.`;
  if (isBuiltin(specifier) || specifier.startsWith('node:')) {
    return layer.portable ? 'This package also runs in browsers and workers.' : undefined;
  }
  const [kind, allowed] = /^(@af|af)\//.test(specifier)
    ? ['the workspace', layer.mayImport.map((other) => `@af/${other}`)]
    : ['libraries', layer.libraries];
  if (!allowed || isAmong(specifier, allowed)) return undefined;
  return `Of ${kind}, tooling/config/import-direction.js lets this package import ${allowed.join(', ') || 'nothing'}.`;
}

/** Whether the package `name` may import `dependency`, or at least one of its entry points. */
export const mayDependOn = (dependency, name) =>
  !objectionTo(dependency, name) ||
  layerOf(name)?.mayImport.some((entry) => isAmong(`@af/${entry}`, [dependency]));

const PACKAGES = join(ROOT, 'packages') + sep;

/** ESLint's own no-restricted-imports sees neither `import()` nor `require()`. */
const rule = {
  create(context) {
    const [name] = context.filename.slice(PACKAGES.length).split(sep);
    function objectionToImport(specifier) {
      if (typeof specifier !== 'string')
        return 'Name the module in a plain string, so that it can be checked.';
      if (!/^[./]/.test(specifier)) return objectionTo(specifier, name);
      const isOwn = resolve(dirname(context.filename), specifier).startsWith(
        join(PACKAGES, name, 'src', sep),
      );
      return isOwn ? undefined : 'Import another package by its name.';
    }
    function check(node) {
      const message = node && objectionToImport(node.value);
      if (message) context.report({ node, message });
    }
    return {
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType': (
        node,
      ) => check(node.source),
      TSExternalModuleReference: (node) => check(node.expression),
      'CallExpression:matches([callee.name="require"], [callee.property.name="getBuiltinModule"])': (node) =>
        check(node.arguments[0]),
    };
  },
};

export const importDirection = {
  files: ['packages/*/src/**/*.{js,ts,tsx}'],
  plugins: { af: { rules: { 'import-direction': rule } } },
  rules: { 'af/import-direction': 'error' },
};
