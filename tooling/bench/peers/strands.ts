// Strands has two ways to offload. Each has one tool that reads or searches what was stored, with the same arguments.
import { Agent, FunctionTool, type AgentConfig, type JSONSchema } from '@strands-agents/sdk';
import { ContextOffloader } from '@strands-agents/sdk/vended-plugins/context-offloader';
import { linesWith, pagesOf, shownResultOf } from '../dist/tokens/lines.js';
import { resultOf, resultsIn, type Call, type Script } from '../dist/tokens/model.js';
import { StrandsModel } from './strands-model.ts';
import type { Contender } from '../dist/tokens/contender.js';

const RETRIEVE_CONTEXT_CHARS = 40_000;
const LINE_NUMBER_CHARS = 9;

interface Way {
  readonly name: string;
  readonly config: () => AgentConfig;
  readonly retrieve: (ticket: string, args?: Call['args']) => Call;
  /** Returns the stored text, or nothing if it cannot be had. */
  readonly readWhole: (ticket: string) => Script;
}

/** The plugin stores a result of over 10,000 characters. When a request overflows, the agent keeps 40 messages. */
const offloader: Way = {
  name: 'Strands offloader',
  config: () => ({ plugins: [new ContextOffloader({})] }),
  retrieve: (ticket, args) => ({
    name: 'retrieve_offloaded_content',
    args: { reference: /\[Stored references:\]\s+(\S+)/.exec(ticket)![1], ...args },
  }),
  *readWhole(ticket) {
    const text = yield* resultOf(offloader.retrieve(ticket));
    // After an overflow, the agent cuts the middle out of a result.
    const chars = /\(text, ([^ ]+) chars\)/.exec(ticket)![1]!;
    return text.length === numberIn(chars) ? text : undefined;
  },
};

/** It cuts a result of over 6,000 characters to a preview, and summarises at 85% of the context window. */
const auto: Way = {
  name: 'Strands auto',
  config: () => ({ contextManager: 'auto' }),
  retrieve: (ticket, args) => ({
    name: 'retrieve_context',
    args: { reference: /\[ref: (\S+)\]/.exec(ticket)![1], ...args },
  }),
  /** Asks for every page in one step. Gives up if the next request does not have them all. */
  *readWhole(ticket) {
    const chars = 4 * numberIn(/~(\S+) tokens/.exec(ticket)![1]!);
    const lineChars = ticket.split('\n')[2]!.length + 1;
    const pages = pagesOf(chars / lineChars, lineChars + LINE_NUMBER_CHARS, RETRIEVE_CONTEXT_CHARS);
    const request = yield pages.map(({ offset, limit }) =>
      auto.retrieve(ticket, { line_range: { start: offset + 1, end: offset + limit } }),
    );
    const read = resultsIn(request).join('\n');
    const lines = numberedLinesIn(read);
    const lineCount = /^\[Lines \S+ of (\d+)\]/.exec(read)?.[1];
    return lines.length === Number(lineCount) ? lines.join('\n') : undefined;
  },
};

export const strandsOffloader = contenderFor(offloader);
export const strandsAuto = contenderFor(auto);

function contenderFor({ name, config, retrieve, readWhole }: Way): Contender {
  function* search(source: Call, pattern: string): Script<string> {
    return yield* resultOf(retrieve(yield* resultOf(source), { pattern, context_lines: 0 }));
  }
  return {
    name,
    run(scene, model) {
      const tools = scene.tools.map(
        ({ name, description, inputSchema, execute }) =>
          new FunctionTool({
            name,
            description,
            inputSchema: inputSchema as JSONSchema,
            callback: (args) => execute(args as Call['args']),
          }),
      );
      return new Agent({ ...config(), model: new StrandsModel(model), tools, printer: false }).invoke(
        scene.question,
      );
    },
    *handOn(source, target) {
      const content = yield* readWhole(yield* resultOf(source));
      return content && (yield* resultOf({ name: target, args: { content } }));
    },
    *findLines(source, word) {
      return numberedLinesIn(yield* search(source, word)).join('\n');
    },
    *countLines(source, word) {
      return /^\[(\d+) match/.exec(yield* search(source, word))![1];
    },
    // eslint-disable-next-line require-yield -- A small result is never given a reference, so there is no call to make.
    *recallLines(source, word, request) {
      const shown = shownResultOf(source, request);
      return shown && linesWith(word, shown).join('\n');
    },
  };
}

const numberIn = (formatted: string): number => Number(formatted.replace(/\D/g, ''));

function numberedLinesIn(text: string): string[] {
  return [...text.matchAll(/^[> ] +\d+\| (.*)$/gm)].map(([, line]) => line!);
}
