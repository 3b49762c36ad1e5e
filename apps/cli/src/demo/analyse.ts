import { Agent, createClaimCheck, type LLMRequest } from '@af/agent';
import { mock } from '@af/agent/testing';
import { quickjsRunner } from '@af/runner-quickjs';
import type { ArtifactRef, ArtifactStore } from '@af/artifacts-core';
import { DEFAULT_SESSION } from '../input/scope-flags.js';
import type { Chart } from './chart.js';
import type { Dataset } from './dataset.js';
import { scriptedAnalyst } from './scripted-model.js';
import { requestTokens, tokensIn } from './tokens.js';
import { chartRows, latestRows, loadRows, profileRows } from './tools.js';

export interface Step {
  readonly tool: string;
  readonly args: unknown;
  /** The result as the model read it. */
  readonly result: string;
}

export interface Analysis {
  readonly steps: readonly Step[];
  readonly answer: string;
  readonly chart?: { readonly ref: ArtifactRef; readonly spec: Chart };
  readonly requests: number;
  /** The rows as compact JSON, read once. */
  readonly payloadTokens: number;
  /** The sum over every request. */
  readonly contextTokens: number;
}

const QUESTION =
  'Describe the data, show me a chart, and count the rows that are above average. How many of the latest are?';
// Room for the longest profile, which the model must read to answer.
const MAX_INLINE_CHARS = 4000;

export async function analyse(dataset: Dataset, store: ArtifactStore): Promise<Analysis> {
  const requestSizes: number[] = [];
  let transcript: LLMRequest['messages'] = [];
  const provider = mock({
    respond(request) {
      requestSizes.push(requestTokens(request));
      transcript = request.messages;
      return scriptedAnalyst(request);
    },
  });
  const agent = Agent.create({
    provider,
    model: 'scripted',
    artifacts: {
      claimCheck: createClaimCheck({
        store,
        maxInlineChars: MAX_INLINE_CHARS,
        present: true,
        query: quickjsRunner(),
        scripts: { tools: ['latest_rows'] },
      }),
    },
  })
    .system('You are a data analyst. Pass data between tools by ref.')
    .tool(loadRows(dataset.rows))
    .tool(profileRows)
    .tool(chartRows)
    .tool(latestRows(dataset.rows))
    .build();

  const turn = await agent.turn(QUESTION, { sessionId: DEFAULT_SESSION });
  if (turn.paused) throw new Error('the demo has no tool that asks a person, yet it paused.');
  const [shown] = turn.presented;
  const chart = shown && (await store.get(turn.scope, shown.ref));
  return {
    steps: stepsOf(transcript),
    answer: turn.output,
    chart: chart ? { ref: chart.meta.ref, spec: chart.data as Chart } : undefined,
    requests: requestSizes.length,
    payloadTokens: tokensIn(JSON.stringify(dataset.rows)),
    contextTokens: requestSizes.reduce((sum, size) => sum + size, 0),
  };
}

function stepsOf(messages: LLMRequest['messages']): Step[] {
  return messages
    .flatMap(({ toolCalls = [] }) => toolCalls)
    .map(({ id, name, args }) => ({
      tool: name,
      args,
      result: messages.find(({ toolCallId }) => toolCallId === id)?.content ?? '',
    }));
}
