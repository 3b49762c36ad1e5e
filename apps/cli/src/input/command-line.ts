import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isArtifactRef, type ArtifactRef } from '@af/artifacts-core';

/** What each file in `commands/` exports. */
export interface Command {
  readonly help: string;
  run(args: string[]): Promise<void>;
}

/** The command line itself is wrong. It exits with 2; any other error exits with 1. */
export class UsageError extends Error {}

export function parseCommandLine<const Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
  maxPositionals = 0,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  const parsed = asUsage(() => parseArgs({ args, options, allowPositionals: true }));
  const extra = parsed.positionals[maxPositionals];
  if (extra !== undefined) throw new UsageError(`unexpected argument "${extra}".`);
  const empty = Object.entries(parsed.values).find(([, value]) => value === '');
  if (empty) throw new UsageError(`--${empty[0]} needs a value.`);
  return parsed;
}

/** Runs a check of the command line, and makes its failure a `UsageError`. */
export function asUsage<T>(check: () => T): T {
  try {
    return check();
  } catch (cause) {
    throw new UsageError((cause as Error).message, { cause });
  }
}

/** Of a repeated flag, `parseCommandLine` keeps the last value. Call this where losing the others would mislead. */
export function refuseRepeats(args: string[], options: NonNullable<ParseArgsConfig['options']>): void {
  const { tokens } = parseArgs({ args, options, tokens: true });
  const names = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new UsageError(`--${repeated} is given twice. Run the command once for each.`);
}

export function refArgument(arg: string | undefined): ArtifactRef {
  if (isArtifactRef(arg)) return arg;
  const problem = arg === undefined ? 'name a ref' : `"${arg}" is not a ref`;
  throw new UsageError(`${problem}. A ref is art_ and 22 letters or digits; af ls lists them.`);
}

export function wholeNumber(flag: string, value: string | undefined, least = 1): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
  throw new UsageError(`--${flag} takes a whole number, at least ${least}.`);
}

export function portNumber(text: string): number {
  const port = wholeNumber('port', text, 0)!;
  if (port > 65_535) throw new UsageError('--port takes a number from 0 to 65535.');
  return port;
}
