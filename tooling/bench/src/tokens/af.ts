// af's own agent, with a claim check and without one.
import { Agent, createClaimCheck, defineTool, type AgentOptions, type LLMRequest } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { codeForLinesWith, linesWith, shownResultOf } from './lines.js';
import { resultOf, type Call, type Request, type Script, type ScriptedModel } from './model.js';
import type { Contender, Scene } from './contender.js';

const MAX_CALLS = 1000;

export const af: Contender = {
  name: 'af',
  run(scene, model) {
    const claimCheck = createClaimCheck({
      store: inMemoryArtifacts({ retention: { maxCountPerScope: MAX_CALLS } }),
      query: quickjsRunner(),
      ...(scene.isLong && { history: { maxTokens: 20_000 } }),
    });
    return runAgent(scene, model, { claimCheck });
  },
  *handOn(source, target) {
    return yield* resultOf({ name: target, args: { content: refIn(yield* resultOf(source)) } });
  },
  *findLines(source, word) {
    return yield* search(yield* resultOf(source), word);
  },
  *countLines(source, word) {
    const code = `${codeForLinesWith(word, refIn(yield* resultOf(source)))}.length`;
    return yield* resultOf({ name: 'query_artifact', args: { code } });
  },
  recallLines: (source, word, request) => search(shownResultOf(source, request)!, word),
};

export const noOffloading: Contender = {
  name: 'No offloading',
  ignoresWindow: true,
  run: runAgent,
  *handOn(source, target) {
    return yield* resultOf({ name: target, args: { content: yield* resultOf(source) } });
  },
  *findLines(source, word) {
    return linesWith(word, yield* resultOf(source)).join('\n');
  },
  *countLines(source, word) {
    return String(linesWith(word, yield* resultOf(source)).length);
  },
  // eslint-disable-next-line require-yield -- The result is still in the request, so it needs no call.
  *recallLines(source, word, request) {
    return linesWith(word, shownResultOf(source, request)!).join('\n');
  },
};

export const refIn = (ticket: string): string => /art_\w{22}/.exec(ticket)![0];

function* search(ticket: string, word: string): Script {
  const hits = yield* resultOf({ name: 'read_artifact', args: { ref: refIn(ticket), search: word } });
  return [...hits.matchAll(/^\d+: ?(.*)$/gm)].map(([, line]) => line).join('\n');
}

export function runAgent(
  { question, tools }: Scene,
  model: ScriptedModel,
  artifacts?: AgentOptions['artifacts'],
): Promise<unknown> {
  const provider = mock({
    respond(request) {
      const { text, calls } = model.respond(toRequest(request));
      return { content: text, toolCalls: calls };
    },
  });
  return Agent.create({ provider, artifacts, maxIterations: MAX_CALLS })
    .tool(...tools.map((tool) => defineTool(tool)))
    .build()
    .run(question);
}

function toRequest({ systemPrompt = '', tools = [], messages }: LLMRequest): Request {
  return {
    system: systemPrompt,
    tools,
    messages: messages.map(({ role, content, toolCalls }) => ({
      text: content,
      calls: toolCalls as readonly Call[] | undefined,
      isResult: role === 'tool',
    })),
  };
}
