/** DuckDB's API. Each query loads it anew, and `import` of its 187 CommonJS files takes twice as long as `require`. */
import { createRequire } from 'node:module';
import type * as Api from '@duckdb/node-api';

const require = createRequire(import.meta.url);

export const {
  DuckDBDecimalValue,
  DuckDBInstance,
  DuckDBScalarFunction,
  DuckDBTypeId,
  INTEGER,
  JsonDuckDBValueConverter,
  quotedIdentifier,
  quotedString,
  StatementType,
  VARCHAR,
} = require('@duckdb/node-api') as typeof Api;
