import { isArtifactRef } from '@af/artifacts-core';
import { rejectMistypedRefs } from '../scoped/mistyped.js';
import { checkClaim, isLive } from '../scoped/redeem.js';
import { NAME_SELECTOR, PLACEHOLDER } from '../scoped/ref-syntax.js';
import { reportRefusal, type Claim } from '../scoped/refusal.js';
import { valueAt, withValueAt, type Arguments, type ResolvedArguments } from './arguments.js';
import { refsWrittenIn, type Author, type WrittenRef } from './find-refs.js';
import { dataFor } from './forms.js';
import { foldRefArguments } from './ref-argument.js';
import { expectationAt, TEXT_EXPECTED } from './schema.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from '../scoped/context.js';
import type { HostTool } from './host-tool.js';

type WrittenClaim = WrittenRef & Pick<Claim, 'toolName'>;

const WRITE_IT_OUT = 'This tool takes no refs, since its calls are approved first. Write the value out';

/** For a tool whose guard has seen only the ref. The tool must get neither the data nor the ref as if it were that. */
export async function rejectRefs(
  scoped: ScopedStore,
  tool: HostTool,
  args: Arguments,
  author: Author,
): Promise<void> {
  const written = claimsIn(tool, args, author);
  const passed = written.find(isPassed);
  if (passed) refuse(scoped, passed, `is a ref. ${WRITE_IT_OUT}`);
  await rejectStrayRefs(scoped, written, () => WRITE_IT_OUT);
}

/**
 * Each argument that is exactly a ref, at any depth, becomes data in the form that the tool's schema asks for. Each
 * `{{art_…}}` in a longer string becomes text. Data is never searched for refs in its turn.
 */
export async function resolvePassed(
  scoped: ScopedStore,
  tool: HostTool,
  given: Arguments,
  author: Author,
): Promise<ResolvedArguments> {
  let args = foldRefArguments(tool, given);
  const written = claimsIn(tool, args, author);
  await rejectStrayRefs(scoped, written, howToWrite);

  // No payload is fetched until every ref has passed.
  const claims = written.filter(isPassed);
  const metas = new Map<string, ArtifactMeta>();
  for (const claim of claims) metas.set(claim.ref, metas.get(claim.ref) ?? (await checkClaim(scoped, claim)));

  const inputs = new Map<string, ArtifactMeta>();
  const texts = new Map<WrittenRef['path'], string[]>();
  for (const claim of claims) {
    const { path, argument, ref, selector, form } = claim;
    const meta = metas.get(ref)!;
    const expected = form === 'whole' ? expectationAt(tool.inputSchema ?? {}, path) : TEXT_EXPECTED;
    const data = selector === NAME_SELECTOR ? ref : await dataFor(scoped, { ...claim, meta, expected });
    inputs.set(inputs.has(argument) ? `${argument} ${ref}` : argument, meta);
    if (form === 'whole') args = withValueAt(args, path, data);
    else texts.set(path, [...(texts.get(path) ?? []), data as string]);
  }
  for (const [path, fillings] of texts) {
    const filled = (valueAt(args, path) as string).replace(PLACEHOLDER, () => fillings.shift()!);
    args = withValueAt(args, path, filled);
  }
  return { args, inputs: Object.fromEntries(inputs) };
}

function claimsIn({ name: toolName }: HostTool, args: Arguments, author: Author): WrittenClaim[] {
  return refsWrittenIn(args, author).map((written) => ({ ...written, toolName }));
}

function isPassed({ form }: WrittenRef): boolean {
  return form === 'whole' || form === 'placeholder';
}

function howToWrite(ref: string, { form }: WrittenRef): string {
  return form === 'nearly'
    ? `Pass exactly ${ref}, with nothing around it, or a part as ${ref}#/key/0`
    : `Write {{${ref}}} there to insert its data, or {{${ref}#ref}} to send the ref's own name`;
}

/** Refuses a live ref that is written so that the tool would get its name. What is not live may be another system's id. */
async function rejectStrayRefs(
  scoped: ScopedStore,
  written: readonly WrittenClaim[],
  advice: (ref: string, claim: WrittenClaim) => string,
): Promise<void> {
  const strays = written.filter((claim) => !isPassed(claim));
  for (const claim of strays) {
    if (isArtifactRef(claim.ref) && (await isLive(scoped, claim)))
      refuse(scoped, claim, `has a ref inside longer text. ${advice(claim.ref, claim)}`);
  }
  await rejectMistypedRefs(scoped, strays, advice);
}

function refuse(scoped: ScopedStore, claim: Claim, problem: string): never {
  throw new Error(reportRefusal(scoped, claim, { reason: 'invalid-input' }, problem));
}
