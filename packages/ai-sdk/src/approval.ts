/**
 * `ai` 7 asks a `toolApproval` rule first, and a tool's `needsApproval` only if no rule covers the tool. So a call that
 * reaches `execute` without having passed our `needsApproval` was judged by a rule, which saw its refs and not their data.
 */
import type { DeclaredTool, KnownTool } from './declare.js';
import type { Host, SdkCall } from './host.js';

export interface Approval {
  /** Asks the tool's own `needsApproval` about the data. Nobody is asked about a call that will be refused. */
  isNeeded(input: unknown, call: SdkCall, judge?: (input: unknown) => unknown): Promise<boolean>;
  /** Throws what the model should read, if a guard has not seen the data of this input's refs. */
  assertJudged(input: unknown): Promise<void>;
}

export function hasRule(toolApproval: object = {}, name: string): boolean {
  if (typeof toolApproval === 'function') return true;
  return Object.entries(toolApproval).some(([covered, rule]) => covered === name && rule != null);
}

export function approvalOf(host: Host, tool: KnownTool, declared: DeclaredTool): Approval {
  const { claimCheck, conversation } = host;
  /** The inputs with refs that `isNeeded` has seen. The SDK asks it again when it resumes a call from a history. */
  const seen = new WeakMap<object, Error | undefined>();
  return {
    async isNeeded(input, { args, signal }, judge) {
      if (!(await declared.hasRefs(input))) return Boolean(await judge?.(input));
      seen.set(args, undefined);
      if (!judge) return false;
      let data: unknown;
      try {
        const resolved = await conversation.resolve(await declared.describe(args), args, { signal });
        data = await declared.validate(input, resolved.args);
      } catch (refusal) {
        seen.set(args, refusal as Error);
        return false;
      }
      return Boolean(await judge(data));
    },

    async assertJudged(input) {
      const refusal = seen.get(input as object);
      if (refusal) throw refusal;
      const isAllowed = claimCheck.passesRefs({ ...tool, isGuardedFirst: true });
      if (isAllowed || seen.has(input as object) || !(await declared.hasRefs(input))) return;
      throw new Error(
        `${tool.name} did not run: it takes no refs, since an approval rule would see the ref and not its data. Write the value out. ` +
          "(For the developer: give withArtifacts the call's toolApproval.)",
      );
    },
  };
}
