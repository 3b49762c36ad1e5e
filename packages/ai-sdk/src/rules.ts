import { callDirectly } from '@af/agent/internal';
import type { CallOptions } from './executable.js';

type Status = string | { readonly type: string; readonly reason?: string } | undefined;
type Rule = (...args: unknown[]) => Status | Promise<Status>;

interface JudgedCall {
  readonly name: string;
  readonly input: unknown;
  readonly options: CallOptions;
  /** Whether the tool's context is known. */
  readonly hasContext: boolean;
}

/** Applies the `toolApproval` rule of `ai` 7 that covers a script's call. It throws unless the call may run. */
export async function judgeByRule(toolApproval: object, call: JudgedCall): Promise<void> {
  const { name, input, options, hasContext } = call;
  const { toolCallId, messages, context } = options;
  let hasReadUnknown = false;
  /** The SDK gives no tool these values. A rule that reads one cannot be run here, whatever it then answers. */
  function withUnknown(given: object, ...keys: string[]): object {
    const get = (): never => {
      hasReadUnknown = true;
      throw callDirectly(name);
    };
    for (const key of keys) Object.defineProperty(given, key, { get, enumerable: true });
    return given;
  }

  function ask(): ReturnType<Rule> {
    if (typeof toolApproval === 'function') {
      const toolCall = { type: 'tool-call', toolCallId, toolName: name, input };
      return (toolApproval as Rule)(
        withUnknown({ toolCall, messages }, 'tools', 'toolsContext', 'runtimeContext'),
      );
    }
    const rule = (toolApproval as Record<string, Status | Rule>)[name];
    if (typeof rule !== 'function') return rule;
    const unknown = hasContext ? ['runtimeContext'] : ['runtimeContext', 'toolContext'];
    return rule(input, withUnknown({ toolCallId, messages, toolContext: context }, ...unknown));
  }

  const status = (await ask()) ?? 'not-applicable';
  const { type, reason } = typeof status === 'string' ? { type: status, reason: undefined } : status;
  if (hasReadUnknown) throw callDirectly(name);
  if (type === 'denied') throw new Error(`${name} was denied${reason ? `: ${reason}` : '.'}`);
  if (type !== 'approved' && type !== 'not-applicable') throw callDirectly(name);
}
