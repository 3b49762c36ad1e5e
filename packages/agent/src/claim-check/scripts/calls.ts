import pLimit, { type LimitFunction } from 'p-limit';
import { isRecord } from '../../base/checks.js';
import { clipForRecord, clipTextForRecord, MAX_RECORDED_CHARS } from '../../text/clip-for-record.js';
import { clipMiddle, shorten } from '../../text/cut.js';
import { nearestNames } from '../../text/nearest.js';
import { resultText } from '../../text/result-text.js';
import { anyOf } from '../../text/words.js';
import { isLongInteger } from '../../views/json/long-integers.js';
import { declaresRefs, type HostTool } from '../refs/host-tool.js';
import { checkArguments } from '../call/arguments.js';
import { deliver, resultFormIn, type Delivery, type DeliveryContext } from './deliver.js';
import type { HostReply } from '../../runner/runner.js';
import type { CallSteps } from '../call/steps.js';
import type { ScriptSettings } from './settings.js';
import type { CompleteSteps, ScriptCall } from './host.js';
import type { LoggedCall } from './log.js';
import type { TimeLimit } from './time-limit.js';

interface CallsContext extends DeliveryContext {
  readonly settings: ScriptSettings;
  readonly scriptId: string;
  readonly builtInNames: readonly string[];
  readonly timeLimit: TimeLimit;
  /** Aborts the calls that are under way. */
  readonly signal: AbortSignal;
}

/** The tool calls of one script. Each goes through the life of a call, a limited number at a time. */
export class ScriptCalls {
  readonly #log: Map<string, LoggedCall>;
  readonly #limit: LimitFunction;
  readonly #unfinished = new Map<Promise<unknown>, string>();
  #isClosed = false;

  /** @param earlier The calls that the script made before a pause. */
  constructor(
    private readonly context: CallsContext,
    earlier: readonly LoggedCall[] = [],
  ) {
    this.#log = new Map(earlier.map((call) => [call.id, call]));
    this.#limit = pLimit(context.settings.concurrency);
    for (const { args, withheld } of earlier)
      context.scoped.records?.onScriptCall(context.scriptId, args, withheld !== undefined);
  }

  /** In the order in which the script made them. */
  get log(): LoggedCall[] {
    return [...this.#log.values()];
  }

  idOf(number: number): string {
    return `${this.context.scriptId}.${number}`;
  }

  /**
   * Answers `tools.name(args, options)`. It rejects if the script must end or pause.
   *
   * @param number Counts all that the script asks of its host, so a replay gives each call the same.
   */
  async call(number: number, name: string, [given, options]: readonly unknown[]): Promise<HostReply> {
    const { settings, scriptId, signal, reach, timeLimit } = this.context;
    if (!reach.tools.some((tool) => tool.name === name)) return { error: this.#whyOutOfReach(name) };
    const form = resultFormIn(options);
    if (!form)
      return {
        error: `tools.${name} takes one object of arguments, and then perhaps { as: 'raw' } or { as: 'ref' }.`,
      };

    const [id, args] = [this.idOf(number), given ?? {}];
    if (!this.#log.has(id) && this.#log.size >= settings.maxCalls) {
      throw new Error(
        `The script was stopped: it may make ${settings.maxCalls} calls (maxCalls), and it tried more.`,
      );
    }
    this.#log.set(id, { id, tool: name, args: clipForRecord(args), status: 'not run' });
    const unfinished = (): number => [...this.#unfinished.values()].filter((tool) => tool === name).length;
    const notCounting = (wait: Promise<unknown>): void =>
      void timeLimit.notCounting(() => wait).catch(() => {});
    const reply = this.#limit(() =>
      this.#run({ id, name, args, parentId: scriptId, signal, form, unfinished, notCounting }),
    );
    this.#unfinished.set(reply, name);
    return reply.finally(() => this.#unfinished.delete(reply));
  }

  /** Starts no further call, and waits for those that are under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#unfinished.keys());
  }

  async #run(call: ScriptCall): Promise<HostReply> {
    const { reach, signal } = this.context;
    if (this.#isClosed || signal.aborted) return { error: `${call.name} did not run: the script had ended.` };
    let delivery: Delivery | undefined;
    let hasStarted = false;
    const own = reach.stepsOf(call);
    const { performed, thrown } = await reach.run(call, {
      ...this.#guarded(call, own),
      perform: async (resolved) => {
        // A person or a guard may have taken until after the script's end.
        if (this.#isClosed) throw new Error(`${call.name} did not run: the script had ended.`);
        await reach.onCall?.({ ...this.#log.get(call.id)!, status: 'unknown' });
        signal.throwIfAborted();
        hasStarted = true;
        this.#update(call, { status: 'unknown' });
        return own.perform!(resolved);
      },
      place: async (outcome) => {
        delivery = await deliver(this.context, call, outcome);
        return {
          text: clipMiddle(delivery.text, MAX_RECORDED_CHARS).toWellFormed(),
          ...(!delivery.value && { error: true }),
        };
      },
    });

    const { value, text, isJson } = delivery!;
    const failure = !hasStarted ? 'not run' : reach.isOutcomeUnknown?.(thrown) ? 'unknown' : 'failed';
    // A result that was withheld, or that was too large, is an error for the script. The tool did its work all the same.
    const status = performed && !performed.error ? 'succeeded' : failure;
    if (own.passedArguments?.() === false) this.#withhold(call);
    const logged = this.#update(call, {
      status,
      result: clipTextForRecord(text, isJson),
      ...(text.length > MAX_RECORDED_CHARS && { isClipped: true }),
    });
    await Promise.resolve(reach.onCall?.(logged)).catch(() => {});
    if (value) return value;
    const error = text.startsWith(`${call.name} `) ? text : `${call.name} failed: ${text}`;
    return { error: error + warningOfRounding(call.args, text) };
  }

  /**
   * A guard that the host cannot run is never skipped, and a person's time is not the script's. A host that has no
   * `validate` relies on its vendor to hold the model to the schema, which no vendor does for a script.
   */
  #guarded(call: ScriptCall, own: CallSteps): Omit<CompleteSteps, 'perform' | 'place'> {
    const { name } = call;
    const withhold = this.#withhold.bind(this, call);
    const { reach, timeLimit } = this.context;
    let tool: HostTool;
    return {
      ...own,
      async tool() {
        const given = typeof own.tool === 'function' ? await own.tool() : own.tool;
        tool = given ?? reach.tools.find((each) => each.name === name)!;
        if (tool.isGuardedFirst) throw callDirectly(name);
        return tool;
      },
      validate(args) {
        if (own.validate) return own.validate(args);
        if (tool.inputSchema && !declaresRefs(tool)) checkArguments(name, tool.inputSchema, args);
        return args;
      },
      async guard(args) {
        try {
          const { approval, ...verdict } = (await own.guard?.(args)) ?? {};
          if (verdict.denial !== undefined) withhold();
          else if (verdict.args) withhold(verdict.args);
          return { ...verdict, approval: approval && (() => timeLimit.notCounting(approval)) };
        } catch (thrown) {
          withhold();
          throw thrown;
        }
      },
    };
  }

  /** Notes which of a call's arguments are not among those that a guard passed on. */
  #withhold(call: ScriptCall, passed: Readonly<Record<string, unknown>> = {}): void {
    const { args } = this.#log.get(call.id)!;
    const names = isRecord(args) ? Object.keys(args) : [];
    const isChanged = (name: string): boolean =>
      resultText((args as typeof passed)[name]) !== resultText(passed[name]);
    this.#update(call, { withheld: names.filter(isChanged) });
  }

  #update({ id }: ScriptCall, change: Partial<LoggedCall>): LoggedCall {
    const logged = { ...this.#log.get(id)!, ...change };
    this.#log.set(id, logged);
    return logged;
  }

  #whyOutOfReach(name: string): string {
    const { reach, builtInNames } = this.context;
    if (builtInNames.includes(name))
      return `A script cannot call ${name}. Use a ref as a variable, or await load(ref), and go on in this script.`;
    if (reach.tools.length === 0) return 'No tool is in reach of a script now. Call your tools directly.';
    const nearest = nearestNames(
      name,
      reach.tools.map((tool) => tool.name),
    );
    const calls = nearest.map((near) =>
      /^\w+$/.test(near) ? `tools.${near}` : `tools[${JSON.stringify(near)}]`,
    );
    return `A script has no tool "${shorten(name, 80)}". The nearest in its reach: ${anyOf(calls)}. Call any other tool directly.`;
  }
}

/** A model that is told "expected a number" would convert a long id, and so act on another record. */
function warningOfRounding(args: unknown, error: string): string {
  if (!/\b(integer|number)\b/.test(error)) return '';
  const digits = JSON.stringify(args)
    .match(/(?<=")-?\d{16,}(?=")/g)
    ?.find(isLongInteger);
  if (!digits) return '';
  return `\nDo not convert "${shorten(digits, 40)}" to a number, which would round it. Pass it where a string is taken, or tell the user that this tool cannot take it.`;
}

/** What a script is told of a call that needs a person, or whose guard af cannot run. */
export function callDirectly(toolName: string): Error {
  return new Error(
    `${toolName} did not run: it needs an approval or an answer that a script cannot get. Call it directly, outside a script.`,
  );
}
