import * as v from 'valibot';
import { isRecord, LONGEST_TIMER_MS, refuse } from './checks.js';

/** The rule of one option. Its message follows the option's name: "must be true or false". */
export type OptionRule = v.GenericSchema;

/** The compiler holds these to the options' type, so an option cannot be added without its rule. */
export type OptionRules<Options> = { readonly [Name in keyof Options]-?: OptionRule };

function count(least = 1): v.GenericSchema<number> {
  const message = `must be a whole number, at least ${least}`;
  return v.pipe(v.number(message), v.safeInteger(message), v.minValue(least, message));
}

const milliseconds: OptionRule = v.pipe(
  count(),
  v.maxValue(LONGEST_TIMER_MS, 'is longer than a timer can wait. Keep it under 24 days'),
);

/** The rules of the limits that have these defaults. Each is a count, and one whose name ends in `Ms` fits a timer. */
function limits<Limits extends object>(defaults: Limits): OptionRules<Limits> {
  const rules = Object.keys(defaults).map((name) => [name, name.endsWith('Ms') ? milliseconds : count()]);
  return Object.fromEntries(rules) as OptionRules<Limits>;
}

/** An object that has this method. Ports are structural, so its class says nothing. */
function having(method: string, message: string): OptionRule {
  return v.custom(
    (value) => typeof (Object(value) as Record<string, unknown>)[method] === 'function',
    message,
  );
}

/** Options inside an option. Each may be left out, unless it is listed in `required`. */
function group(rules: Readonly<Record<string, OptionRule>>, required: readonly string[] = []): OptionRule {
  const names = Object.keys(rules).join(', ');
  const entries = Object.entries(rules).map(([name, own]): [string, OptionRule] => [
    name,
    required.includes(name) ? v.optional(own, null) : v.optional(own),
  ]);
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, `takes an object: { ${names} }`),
    v.strictObject(Object.fromEntries(entries), `It takes ${names}`),
  );
}

const optionalGroups = new WeakMap<object, OptionRule>();

/** A conversation's options are checked for each tool call, and building their schema would be a third of its time. */
function optionalGroup(rules: Readonly<Record<string, OptionRule>>): OptionRule {
  if (!optionalGroups.has(rules)) optionalGroups.set(rules, group(rules));
  return optionalGroups.get(rules)!;
}

/** The rules that our packages' options are made of. */
export const rule = {
  count,
  having,
  group,
  /** A count that may be `Infinity`. */
  limit: (least = 0): OptionRule =>
    v.lazy((value) => (value === Infinity ? v.literal(Infinity) : count(least))),
  limits,
  milliseconds,
  flag: v.boolean('must be true or false') as OptionRule,
  text: v.string('must be a string') as OptionRule,
  callback: v.function('must be a function') as OptionRule,
  signal: v.nullable(
    having('throwIfAborted', 'must be an AbortSignal, such as controller.signal'),
  ) as OptionRule,
  oneOf: (...values: string[]): OptionRule =>
    v.picklist(values, `must be ${values.map((value) => `'${value}'`).join(' or ')}`),
  listOf: (item: OptionRule, message = 'must be an array'): OptionRule => v.array(item, message),
  mapOf: (item: OptionRule, message: string): OptionRule =>
    v.pipe(v.custom<Record<string, unknown>>(isRecord, message), v.record(v.string(), item)),
  such: (test: (value: unknown) => boolean, message: string): OptionRule => v.custom(test, message),
  /** For an option that is checked where it is used. */
  any: v.unknown() as OptionRule,
};

/**
 * Refuses an option that breaks its rule. It also refuses an unknown one, since a misspelt option would otherwise be a
 * feature that is silently off.
 *
 * @param owner What to call the options in an error.
 */
export function assertOptions<Options extends object>(
  owner: string,
  options: Options,
  rules: OptionRules<NoInfer<Options>>,
  required: readonly (keyof NoInfer<Options> & string)[] = [],
): void {
  const schema = required.length > 0 ? group(rules, required) : optionalGroup(rules);
  const { issues = [] } = v.safeParse(schema, options);
  const isUnknown = ({ type, expected }: v.BaseIssue<unknown>): boolean =>
    type === 'strict_object' && expected === 'never';
  // An unknown option comes first, since it is often a required one that is misspelt.
  const issue = issues.find(isUnknown) ?? issues[0];
  if (!issue) return;
  const path = issue.path?.map(({ key }) => String(key)) ?? [];
  const stray = isUnknown(issue) ? ` has no option "${path.pop()}".` : '';
  const subject = path.length > 0 ? `${owner}: ${path.join('.')}` : owner;
  refuse(`${subject}${stray} ${issue.message}.`);
}

/** The options, with the default of each that is left out or undefined. */
export function withDefaults<Defaults extends object, Options extends Partial<Defaults>>(
  defaults: Defaults,
  options: Options,
): Defaults & Options {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...(Object.fromEntries(given) as Options) };
}

/**
 * The defaults, with the given limits in their place. Each is a whole number above 0. One whose name ends in `Ms` must
 * also fit a timer.
 */
export function checkLimits<Limits extends Record<keyof Limits, number>>(
  owner: string,
  given: Partial<Limits>,
  defaults: Limits,
): Limits {
  assertOptions(owner, given as Limits, limits(defaults));
  return withDefaults(defaults, given);
}
