import { isLongInteger, LongInteger } from '../../views/json/long-integers.js';
import { stringsIn, withValueAt, type Arguments } from '../refs/arguments.js';
import { expectationAt } from '../refs/schema.js';
import type { JsonSchema } from '../../base/json-schema.js';

/**
 * A script holds an integer past 2^53 as a string of its digits. This makes it a number again wherever the schema takes a
 * number and no string, for a host that sends arguments with `exactJson`.
 */
export function withLongIntegers(schema: JsonSchema, given: Arguments): Arguments {
  let args = given;
  for (const { path, text } of stringsIn(given)) {
    if (!/^-?[1-9]/.test(text) || !isLongInteger(text)) continue;
    const { types } = expectationAt(schema, path);
    if (types.has('number') && !types.has('string')) args = withValueAt(args, path, new LongInteger(text));
  }
  return args;
}
