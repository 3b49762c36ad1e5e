/** The functions that a query and a script both have. */
import { errorText } from '../../text/result-text.js';
import { parse } from './parse.js';
import { save } from './save.js';
import { sql } from './sql.js';
import type { HostReply } from '../../runner/runner.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallIdentity } from '../scoped/put.js';
import type { CodeInputs } from './inputs.js';

export interface CodeFunctions {
  readonly names: readonly string[];
  /** A failure is an error that the code can catch. */
  readonly answer: (name: string, args: readonly unknown[]) => Promise<HostReply>;
}

export function codeFunctions(scoped: ScopedStore, call: CallIdentity, inputs: CodeInputs): CodeFunctions {
  const functions: Record<string, (args: readonly unknown[]) => Promise<HostReply>> = {
    load: ([ref]) => inputs.load(ref),
    parse: (args) => parse(scoped, inputs, args),
    save: (args) => save(scoped, call, inputs, args),
    ...(scoped.sql && { sql: (args) => sql(scoped, inputs, args) }),
  };
  return {
    names: Object.keys(functions),
    answer: (name, args) => functions[name]!(args).catch((thrown: unknown) => ({ error: errorText(thrown) })),
  };
}
