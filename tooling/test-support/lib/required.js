import { describe, test } from 'vitest';

/**
 * `describe`, for a suite that needs a program which this machine may lack. `missing` says how to get it, and is
 * undefined where it was found. A local run then skips the suite; in CI that is a failure.
 */
export function describeUnless(missing, name, suite) {
  if (!missing) return describe(name, suite);
  test(name, (context) => {
    if (process.env.CI) throw new Error(missing);
    console.warn(`Skipped "${name}": ${missing}`);
    context.skip(missing);
  });
}
