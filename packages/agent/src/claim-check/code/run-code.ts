/** What `query_artifact` and `run_script` share: running the model's code, and wording its answer. */
import { runOnce } from '../../runner/run-once.js';
import { DEFAULT_CODE_TIMEOUT_MS } from '../../runner/runner.js';
import { clipMiddle } from '../../text/cut.js';
import { artifactsFor } from '../scoped/put.js';
import { describeFailure, describeSuccess, storeOutputs } from './report.js';
import type { CodeHost, CodeRunner } from '../../runner/runner.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { CallIdentity } from '../scoped/put.js';
import type { CodeInputs } from './inputs.js';

const MAX_LOG_CHARS = 1500;

export const CODE_SCHEMA = { type: 'object', properties: { code: { type: 'string' } }, required: ['code'] };

interface CodeRun {
  readonly scoped: ScopedStore;
  readonly call: CallIdentity;
  readonly runner: CodeRunner;
  readonly inputs: CodeInputs;
  readonly host?: CodeHost;
}

/** The outcome's `result` is `undefined` if the code gave none. If the code fails, this throws what the model reads. */
export async function runCode(
  code: string,
  { scoped, call, runner, inputs, host }: CodeRun,
): Promise<CallOutcome> {
  const { signal } = scoped;
  const request = { code, timeoutMs: DEFAULT_CODE_TIMEOUT_MS, signal, ...(host && { host }) };
  const ran = await runOnce(runner, await inputs.variablesIn(code), request);
  if (!host?.objects) inputs.noteUnusedRefs(code);

  const destination = { artifacts: artifactsFor(scoped, call), parents: Object.values(inputs.used), signal };
  const files = await storeOutputs(ran.artifacts ?? [], destination);
  const notes = inputs.describeNotes();
  if (!ran.ok) throw new Error(lines(describeFailure(call.name, ran, files), notes));
  const log = ran.stderr && `Log: ${clipMiddle(ran.stderr.trimEnd(), MAX_LOG_CHARS)}`;
  const isEmpty = ran.stdout === '' && files.length === 0;
  return {
    result: isEmpty ? undefined : describeSuccess({ ...ran, stderr: '' }, files),
    inputs: inputs.used,
    note: lines(log, notes) || undefined,
  };
}

export function lines(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
