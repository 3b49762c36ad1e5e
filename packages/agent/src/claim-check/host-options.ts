import { refuse } from '../base/checks.js';
import { assertOptions, rule, type OptionRule, type OptionRules } from '../base/options.js';
import type { ClaimCheck } from './types.js';

export const claimCheckRule: OptionRule = rule.having(
  'open',
  'must be made with createClaimCheck({ store })',
);

/** Checks the options of a host that takes a `claimCheck`. The rules are those of its other options. */
export function assertHostOptions<Options extends { readonly claimCheck: ClaimCheck }>(
  owner: string,
  options: Options,
  rules: OptionRules<Omit<NoInfer<Options>, 'claimCheck'>>,
  required: readonly (keyof NoInfer<Options> & string)[] = [],
): void {
  if (['store', 'placement'].some((name) => name in Object(options))) {
    refuse(
      `${owner} takes a claimCheck, and no store or placement. Give it claimCheck: createClaimCheck({ store, maxInlineChars }).`,
    );
  }
  const allRules = { claimCheck: claimCheckRule, ...rules } as OptionRules<Options>;
  assertOptions(owner, options, allRules, ['claimCheck', ...required]);
}
