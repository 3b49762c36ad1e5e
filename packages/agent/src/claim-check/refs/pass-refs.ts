import { rejectMistypedRefs } from '../scoped/mistyped.js';
import { checkClaim } from '../scoped/redeem.js';
import { NEARLY_A_REF, PASSED_REF } from '../scoped/ref-syntax.js';
import { reportRefusal } from '../scoped/refusal.js';
import { stringsIn, withValueAt, type Arguments, type ResolvedArguments } from './arguments.js';
import { dataFor } from './forms.js';
import { expectationAt } from './schema.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { EventSource } from '../../events/events.js';
import type { ScopedStore } from '../scoped/context.js';
import type { HostTool } from './host-tool.js';

/** Whether `resolve` has anything to look at. If not, a host may validate the arguments and run its tool at once. */
export function mayHoldRefs(args: unknown): boolean {
  for (const { text } of stringsIn(args)) if (PASSED_REF.test(text) || NEARLY_A_REF.test(text)) return true;
  return false;
}

/** For a tool whose guard has seen only the ref. The tool must get neither the data nor the ref as if it were that. */
export function rejectRefs({ name: toolName }: HostTool, args: Arguments, run: EventSource): void {
  for (const { path, text } of stringsIn(args)) {
    const ref = PASSED_REF.exec(text)?.[1];
    if (!ref) continue;
    const problem =
      'is a ref, and this tool takes none, since its calls are approved first. Write the value out';
    throw new Error(
      reportRefusal(run, { toolName, argument: path.join('.'), ref }, { reason: 'invalid-input' }, problem),
    );
  }
}

/** Each argument that is exactly a ref, at any depth, becomes data in the form that the tool's schema asks for. */
export async function resolvePassed(
  scoped: ScopedStore,
  { name: toolName, inputSchema = {} }: HostTool,
  given: Arguments,
): Promise<ResolvedArguments> {
  const strings = Array.from(stringsIn(given), ({ path, text }) => {
    const [, ref, selector] = PASSED_REF.exec(text) ?? [];
    return { toolName, argument: path.join('.'), path, ref: ref ?? text, selector, isRef: ref !== undefined };
  });
  await rejectMistypedRefs(
    scoped,
    strings.filter(({ isRef, ref }) => !isRef && NEARLY_A_REF.test(ref)),
    (ref) => `Pass exactly that, with nothing around it, or a part as ${ref}#/key/0`,
  );

  // No payload is fetched until every ref has passed.
  const claims = strings.filter(({ isRef }) => isRef);
  const metas = new Map<string, ArtifactMeta>();
  for (const claim of claims) metas.set(claim.ref, metas.get(claim.ref) ?? (await checkClaim(scoped, claim)));

  let args = given;
  for (const claim of claims) {
    const expected = expectationAt(inputSchema, claim.path);
    args = withValueAt(
      args,
      claim.path,
      await dataFor(scoped, { ...claim, meta: metas.get(claim.ref)!, expected }),
    );
  }
  return { args, inputs: Object.fromEntries(claims.map(({ argument, ref }) => [argument, metas.get(ref)!])) };
}
