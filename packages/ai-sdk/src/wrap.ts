import { defaultOutput, resultIn, withOutcome, type ModelOutput } from './model-output.js';
import { isRecord } from './record.js';
import type { HostCall, HostOutcome } from '@af/agent/dispatch';
import type { ToolSet } from 'ai';
import type { DeclaredTool } from './declare.js';

export interface Host {
  dispatch(call: HostCall, signal?: AbortSignal): Promise<HostOutcome>;
  /** Writes again what the model read of an earlier call. */
  replay(call: HostCall): Promise<HostOutcome>;
  /** Whether middleware must see a call before it runs. */
  readonly reviewsCalls: boolean;
}

interface CallOptions {
  readonly toolCallId: string;
  readonly abortSignal?: AbortSignal;
}

interface Finished {
  readonly toolCallId: string;
  readonly input: unknown;
  readonly output: unknown;
}

/** What the tools of `ai` 6 and 7 have in common. */
interface Executable {
  execute(input: unknown, options: CallOptions): unknown;
  toModelOutput?(finished: Finished): ModelOutput | PromiseLike<ModelOutput>;
}

/** `execute` takes the call through the pipeline and returns the tool's own output. `toModelOutput` gives the outcome. */
export function wrapTool({ source, tool: { name }, toInput }: DeclaredTool, host: Host): ToolSet[string] {
  if (!source.execute) return source;
  const own = source as Executable;
  /** By the call's input, which unlike its id is never shared. */
  const written = new WeakMap<object, ModelOutput>();
  const describe = async (finished: Finished): Promise<ModelOutput> =>
    own.toModelOutput ? own.toModelOutput(finished) : defaultOutput(finished.output);

  async function run(
    input: unknown,
    { toolCallId, abortSignal }: CallOptions,
    start: (input: unknown) => unknown,
    onPreliminary?: (output: unknown) => void,
  ): Promise<unknown> {
    let finished: { output: unknown; described: ModelOutput } | undefined;
    let cause: unknown;
    async function execute(args: unknown): Promise<unknown> {
      try {
        const given = toInput
          ? await toInput(args as Record<string, unknown>)
          : isRecord(input)
            ? args
            : input;
        const output = await lastOf(start(given), onPreliminary);
        finished = { output, described: await describe({ toolCallId, input: given, output }) };
      } catch (error) {
        throw (cause = error);
      }
      return resultIn(finished.described);
    }
    const outcome = await host.dispatch({ id: toolCallId, name, args: argsOf(input), execute }, abortSignal);
    if (!finished) throw outcome.verbatim && cause ? (cause as Error) : new Error(outcome.text, { cause });
    if (isRecord(input)) written.set(input, withOutcome(finished.described, outcome));
    return finished.output;
  }

  const wrapped: Executable = {
    execute(input, options) {
      // The SDK must learn at once whether results are streamed. So the tool starts now, if nothing has to come first.
      const mustWait = toInput !== undefined || host.reviewsCalls;
      const early = mustWait ? undefined : attempt(() => own.execute(input, options));
      const start = (given: unknown): unknown => (mustWait ? own.execute(given, options) : early);
      const isStreamed = mustWait
        ? own.execute.constructor.name === 'AsyncGeneratorFunction'
        : isAsyncIterable(early);
      if (!isStreamed) return run(input, options, start);
      return new ReadableStream({
        start: (stream) =>
          run(input, options, start, (output) => stream.enqueue(output)).then(() => stream.close()),
      });
    },

    async toModelOutput(finished) {
      const known = isRecord(finished.input) && written.get(finished.input);
      if (known) return known;
      // A history that a browser sent back holds the whole output.
      const described = await describe(finished);
      const call = {
        id: finished.toolCallId,
        name,
        args: argsOf(finished.input),
        execute: () => resultIn(described),
      };
      return withOutcome(described, await host.replay(call));
    },
  };
  return { ...source, ...wrapped };
}

function argsOf(input: unknown): unknown {
  return isRecord(input) ? input : { input };
}

/** A throw becomes a rejection, which an aborted call may never await. */
function attempt(work: () => unknown): unknown {
  let result: unknown;
  const settled = new Promise((resolve) => resolve((result = work())));
  settled.catch(() => {});
  return isAsyncIterable(result) ? result : settled;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}

async function lastOf(result: unknown, onEach?: (output: unknown) => void): Promise<unknown> {
  if (!isAsyncIterable(result)) return result;
  let last: unknown;
  for await (last of result) onEach?.(last);
  return last;
}
