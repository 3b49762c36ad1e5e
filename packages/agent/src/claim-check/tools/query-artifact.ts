import { isArtifactRef } from '@af/artifacts-core';
import { runOnce } from '../../runner/run-once.js';
import { DEFAULT_CODE_TIMEOUT_MS, type CodeInput, type CodeRunner } from '../../runner/runner.js';
import { clipMiddle } from '../../text/cut.js';
import { payloadBytes } from '../../text/payload.js';
import { describeNotes } from '../../views/notes.js';
import { select } from '../../views/select.js';
import { rejectMistypedRefs } from '../scoped/mistyped.js';
import { artifactsFor } from '../scoped/put.js';
import { checkClaim, fetchClaim, viewOfClaim } from '../scoped/redeem.js';
import { LIKE_A_REF } from '../scoped/ref-syntax.js';
import { reportRefusal, type Claim } from '../scoped/refusal.js';
import { argumentCheck, type BuiltInTool } from './built-in.js';
import { describeFailure, describeSuccess, storeOutputs } from './code-report.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { View } from '../../views/view.js';
import type { ScopedStore } from '../scoped/context.js';

export const QUERY_ARTIFACT_TOOL_NAME = 'query_artifact';

const MAX_LOG_CHARS = 1500;
const MAX_NOTES_CHARS = 1000;

const inputSchema = { type: 'object', properties: { code: { type: 'string' } }, required: ['code'] };
const checkArguments = argumentCheck<{ code: string }>(QUERY_ARTIFACT_TOOL_NAME, inputSchema);

interface Staged {
  readonly meta: ArtifactMeta;
  readonly input: CodeInput;
  readonly notes: readonly string[];
}

export function queryArtifactTool(runner: CodeRunner): BuiltInTool {
  return {
    spec: {
      name: QUERY_ARTIFACT_TOOL_NAME,
      description:
        `Count, filter, sum, join or extract from artifacts with ${runner.language}, without reading them. ` +
        `Write art_ refs in the code as names: each is its parsed data, as its preview shows, else its text. ${runner.instructions}`,
      inputSchema,
    },
    makesData: true,

    async perform(args, { scoped, call }) {
      const { code } = checkArguments(args);
      const { signal } = scoped;
      const staged = await stageRefsIn(code, scoped);
      const ran = await runOnce(
        runner,
        staged.map(({ input }) => input),
        { code, timeoutMs: DEFAULT_CODE_TIMEOUT_MS, signal },
      );

      const parents = staged.map(({ meta }) => meta);
      const files = await storeOutputs(ran.artifacts ?? [], {
        artifacts: artifactsFor(scoped, call),
        parents,
        signal,
      });
      const notes = notesOn(staged, code);
      if (!ran.ok)
        throw new Error([describeFailure(call.name, ran, files), notes].filter(Boolean).join('\n'));
      const log = ran.stderr && `Log: ${clipMiddle(ran.stderr.trimEnd(), MAX_LOG_CHARS)}`;
      const isEmpty = ran.stdout === '' && files.length === 0;
      return {
        result: isEmpty
          ? 'The result is empty. If one was meant, end the code with it.'
          : describeSuccess({ ...ran, stderr: '' }, files),
        inputs: Object.fromEntries(parents.map((meta) => [meta.ref, meta])),
        note: [log, notes].filter(Boolean).join('\n') || undefined,
      };
    },
  };
}

/** No payload is fetched until every ref has passed. */
async function stageRefsIn(code: string, scoped: ScopedStore): Promise<Staged[]> {
  const named = [...new Set(code.match(LIKE_A_REF))].map((ref) => ({
    toolName: QUERY_ARTIFACT_TOOL_NAME,
    argument: 'code',
    ref,
  }));
  await rejectMistypedRefs(
    scoped,
    named.filter(({ ref }) => !isArtifactRef(ref)),
    () => 'Write exactly that',
  );

  const checked: [Claim, ArtifactMeta][] = [];
  for (const claim of named.filter(({ ref }) => isArtifactRef(ref))) {
    const meta = await checkClaim(scoped, claim);
    if (meta.bytes > scoped.maxViewBytes) {
      const problem = `is too large to query: it has ${meta.bytes} bytes, and maxViewBytes is ${scoped.maxViewBytes}. It can still be searched, or passed on`;
      throw new Error(reportRefusal(scoped, claim, { reason: 'invalid-input' }, problem));
    }
    checked.push([claim, meta]);
  }
  const staged: Staged[] = [];
  for (const [claim, meta] of checked) staged.push(await stage(scoped, claim, meta));
  return staged;
}

/** An input is its view's value, else its text, else its bytes. */
async function stage(scoped: ScopedStore, claim: Claim, meta: ArtifactMeta): Promise<Staged> {
  const view = await viewOfClaim(scoped, claim, meta);
  const staged = (data: CodeInput['data'], mediaType: string): Staged => ({
    meta,
    input: { name: meta.ref, data, mediaType },
    notes: [sourceNote(view), ...view.notes, view.problem].filter((note) => note !== undefined),
  });
  if (view.hasValue) return staged(select(view, '').safeJson, 'application/json');
  if (view.text !== undefined) return staged(view.text, 'text/plain');
  return staged(payloadBytes(await fetchClaim(scoped, claim)), meta.mediaType);
}

/** Code that looks for markup in a reader's text finds none, and would take that for the answer. */
function sourceNote({ raw, hasValue, format }: View): string | undefined {
  if (hasValue || raw?.text === undefined) return undefined;
  return `The code ran on the text that was read from this ${format}, not on its source. To search or count in the source, use read_artifact with raw: true.`;
}

/** Whatever could make the result wrong without an error. */
function notesOn(staged: readonly Staged[], code: string): string {
  const refsByNote = new Map<string, string[]>();
  for (const { meta, notes } of staged)
    for (const note of new Set(notes)) refsByNote.set(note, [...(refsByNote.get(note) ?? []), meta.ref]);
  const notes = Array.from(refsByNote, ([note, refs]) => {
    if (staged.length === 1) return note;
    return `${refs.length === staged.length ? 'Each input' : refs.join(', ')}: ${note}`;
  });
  const quoted = staged
    .filter(({ meta }) => !new RegExp(`(?<!['"\`])${meta.ref}`).test(code))
    .map(({ meta }) => `In quotes, ${meta.ref} may be only a string. Write it bare.`);
  return describeNotes([...notes, ...quoted], MAX_NOTES_CHARS);
}
