import { createCodeInterpreterMiddleware } from '@langchain/quickjs';
import { createDeepAgent, StateBackend } from 'deepagents';
import { createMiddleware, tool, type AgentMiddleware } from 'langchain';
import { MAX_CALLS, type Coder } from '../dist/scripts/coder.js';
import { codeForLinesWith, pagesOf } from '../dist/tokens/lines.js';
import { resultOf, resultsIn, type Call, type Script, type ScriptedModel } from '../dist/tokens/model.js';
import { LangChainModel } from './langchain-model.ts';
import type { Contender, Scene } from '../dist/tokens/contender.js';

const READ_FILE_CHARS = 80_000;

/** A result of over 80,000 characters becomes a file. So does the history, when it is summarised. */
export const deepagents: Contender = {
  name: 'deepagents',
  run: runAgent,
  *handOn(source, target) {
    const content = yield* readWhole(yield* resultOf(source));
    return content && (yield* resultOf({ name: target, args: { content } }));
  },
  *findLines(source, word) {
    yield [source];
    return yield* grep(word);
  },
  *countLines(source, word) {
    yield [source];
    const args = { pattern: word, output_mode: 'count', max_count: 1_000_000 };
    return /: (\d+)$/.exec(yield* resultOf({ name: 'grep', args }))![1];
  },
  *recallLines(_source, word) {
    // The file of the history names the speaker before each message.
    return (yield* grep(word))?.replace(/^Tool: (\w+, )?/, '');
  },
};

/** With its optional sandbox, in which the model's code may call the task's tools. A result then needs no ticket. */
export const deepagentsWithInterpreter: Contender = {
  ...deepagents,
  name: 'deepagents + interpreter',
  run: (scene, model) =>
    runAgent(scene, model, [createCodeInterpreterMiddleware({ ptc: scene.tools.map(({ name }) => name) })]),
  handOn: (source, target) => evaluate(`await tools.${target}({ content: ${codeFor(source)} })`),
  findLines: (source, word) => evaluate(`${codeForLinesWith(word, `(${codeFor(source)})`)}.join('\\n')`),
  countLines: (source, word) => evaluate(`${codeForLinesWith(word, `(${codeFor(source)})`)}.length`),
};

/** The interpreter on jobs of many calls. Its variables last until the run ends. */
export const interpreter: Coder = {
  name: deepagentsWithInterpreter.name,
  run(scene, model) {
    const ptc = scene.tools.map(({ name }) => name);
    const limits = { maxPtcCalls: MAX_CALLS, executionTimeoutMs: 30_000 };
    return runAgent(scene, model, [createCodeInterpreterMiddleware({ ptc, ...limits })]);
  },
  evaluate: ({ statements, result }) => evaluate(`${parsingResults(statements)}\n${result}`),
  *askTwice({ statements }, first, second) {
    return [yield* interpreter.evaluate({ statements, result: first }), yield* evaluate(second)];
  },
};

/** The interpreter gives every result as text. */
const parsingResults = (code: string): string => code.replace(/await tools\.\w+\(.*?\)/g, 'JSON.parse($&)');

const codeFor = ({ name, args }: Call): string => `await tools.${name}(${JSON.stringify(args)})`;

function* evaluate(code: string): Script<string> {
  return (yield* resultOf({ name: 'eval', args: { code } })).replace(/^→ /, '');
}

function* grep(pattern: string): Script {
  const hits = yield* resultOf({ name: 'grep', args: { pattern } });
  return [...hits.matchAll(/^ +\d+: (.*)$/gm)].map(([, line]) => line).join('\n');
}

/** Asks for every page in one step. Gives up if the next request does not have them all. */
function* readWhole(ticket: string): Script {
  const path = /at this path: (\S+)/.exec(ticket)![1];
  const [, lineCount, lastLine] = [...ticket.matchAll(/^ *(\d+)\t(.*)$/gm)].at(-1)!;
  const pages = pagesOf(Number(lineCount), lastLine!.length + 1, READ_FILE_CHARS);
  const request = yield pages.map((page) => ({ name: 'read_file', args: { file_path: path, ...page } }));
  const lines = resultsIn(request).flatMap((page) => page.split('\n').slice(1));
  return lines.length === Number(lineCount) ? lines.join('\n') : undefined;
}

function runAgent(
  { question, tools }: Scene,
  model: ScriptedModel,
  middleware: readonly AgentMiddleware[] = [],
): Promise<unknown> {
  // Sub-agents are no part of offloading, so it is not charged for their tool. A middleware replaces its namesake.
  const noSubAgents = createMiddleware({ name: 'subAgentMiddleware' });
  return createDeepAgent({
    model: new LangChainModel(model),
    // The default is this backend too, but made in a way that drops the file of a summarised history.
    backend: new StateBackend(),
    tools: tools.map(({ name, description, inputSchema, execute }) =>
      tool((args) => execute(args as Call['args']), { name, description, schema: inputSchema }),
    ),
    middleware: [noSubAgents, ...middleware],
  }).invoke({ messages: [{ role: 'user', content: question }] });
}
