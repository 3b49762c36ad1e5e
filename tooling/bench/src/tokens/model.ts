// The one scripted model that every contender drives, and so the one way in which tokens are counted.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

const SUMMARY = 'The task is under way. Go on from the last call.';

export interface Call {
  readonly name: string;
  readonly args: Readonly<Record<string, unknown>>;
}

export interface ToolSchema {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: Readonly<Record<string, unknown>>;
}

export interface Message {
  readonly text: string;
  readonly calls?: readonly Call[];
  readonly isResult?: boolean;
}

export interface Request {
  readonly system: string;
  readonly tools: readonly ToolSchema[];
  readonly messages: readonly Message[];
}

export interface Reply {
  readonly text: string;
  readonly calls: readonly (Call & { readonly id: string })[];
  /** The size of the request, which a vendor reports too. */
  readonly inputTokens: number;
}

/** Yields each step's calls, and is given the request that follows. It returns its answer, or nothing if it gives up. */
export type Script<Answer = string | undefined> = Generator<readonly Call[], Answer, Request>;

/** The results of the last step, as far as the request still has them. */
export function resultsIn({ messages }: Request): string[] {
  return messages.slice(messages.findLastIndex(({ isResult }) => !isResult) + 1).map(({ text }) => text);
}

/** A step of one call. */
export function* resultOf(call: Call): Script<string> {
  return resultsIn(yield [call])[0] ?? '';
}

/** A host turns it into its framework's own error, so that the framework can make room and try again. */
export class WindowExceeded extends Error {}

export class ScriptedModel {
  /** The most tokens that a request may have. */
  readonly window: number;
  /** The size of each request that was answered. */
  readonly sizes: number[] = [];
  wasLastRefused = false;
  answer: string | undefined;
  readonly #script: Script;
  readonly #counts = new Map<string, number>();
  #callsMade = 0;

  constructor(script: Script, window: number) {
    this.#script = script;
    this.window = window;
  }

  respond(request: Request): Reply {
    const inputTokens = this.#sizeOf(request);
    this.wasLastRefused = inputTokens > this.window;
    if (this.wasLastRefused) throw new WindowExceeded(`The request has ${inputTokens} tokens.`);
    this.sizes.push(inputTokens);

    const asksForSummary = request.tools.length === 0;
    if (asksForSummary) return { text: SUMMARY, calls: [], inputTokens };

    const step = this.#script.next(request);
    if (step.done) {
      this.answer = step.value;
      return { text: step.value ?? 'I cannot.', calls: [], inputTokens };
    }
    const calls = step.value.map((call) => ({ ...call, id: `call_${++this.#callsMade}` }));
    return { text: '', calls, inputTokens };
  }

  #sizeOf(request: Request): number {
    let size = 0;
    for (const text of textsOf(request)) {
      if (!this.#counts.has(text)) this.#counts.set(text, countTokens(text));
      size += this.#counts.get(text)!;
    }
    return size;
  }
}

/** What a request is counted by. Only these fields count, whatever else a framework keeps beside them. */
export function textsOf({ system, tools, messages }: Request): string[] {
  return [
    system,
    ...tools.map(({ name, description, inputSchema }) => JSON.stringify({ name, description, inputSchema })),
    ...messages.flatMap(({ text, calls = [] }) => [
      text,
      ...calls.map(({ name, args }) => JSON.stringify({ name, args })),
    ]),
  ];
}
