import { explain, readLog, type Explanation } from '@af/agent/records';
import { parseCommandLine, refArgument } from '../input/command-line.js';
import { DEFAULT_SESSION, PREFIX_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { print, printError, printJson } from '../output/terminal.js';
import { formatExplanation } from '../records/explanation.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';
import { RECORDED_SCOPE_HELP, recordedScopes } from '../stores/recorded-scopes.js';
import type { ArtifactRef, ArtifactScope, ArtifactStore } from '@af/artifacts-core';

export const help = `Usage: af explain REF [OPTIONS]

Shows the call that made an artifact, and the calls that made its inputs, back to the sources.
For a short answer, which is no artifact, give the ref of its record from af log.

  --json             Print { ref, scope, calls, artifacts }
${FOUND_STORE_HELP}
${RECORDED_SCOPE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS, json: { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<void> {
  const { values: given, positionals } = parseCommandLine(args, OPTIONS, 1);
  const ref = refArgument(positionals[0]);
  const values = await withFoundStore(given);
  // It may have artifacts and no records.
  const usual = values.session === undefined ? [scopeFrom({ ...values, session: DEFAULT_SESSION })] : [];
  const explanation = await withStore({ ...values, blocking: true }, async (store) =>
    explainIn(store, [...(await recordedScopes(store, values)), ...usual], ref),
  );
  if (!explanation) {
    throw new Error(
      `${ref} is not in ${values.session ? `session "${values.session}"` : 'any session with records'} of ${values.store}. It may have expired; af log lists what is recorded.`,
    );
  }
  if (values.json) printJson(explanation);
  else print(formatExplanation(explanation));
}

async function explainIn(
  store: ArtifactStore,
  scopes: readonly ArtifactScope[],
  ref: ArtifactRef,
): Promise<Explanation | undefined> {
  // A call may name a ref of another session, in which it is live.
  let onlyNamed: Explanation | undefined;
  for (const scope of scopes) {
    const { calls, problems } = await readLog(store, [scope]);
    problems.forEach(printError);
    const explanation = await explain(store, scope, ref, calls);
    const own = explanation?.artifacts.find((artifact) => artifact.ref === ref);
    if (explanation && own?.state !== 'missing') return explanation;
    onlyNamed ??= explanation;
  }
  return onlyNamed;
}
