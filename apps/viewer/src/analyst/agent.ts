import { Agent, askHuman, codeRunnerTool, defineTool, type LLMProvider, type SessionStore } from '@af/agent';
import { duckdbRunner } from '@af/runner-duckdb';
import { z } from 'zod';
import { chart } from './chart.js';
import type { ArtifactStore } from '@af/artifacts-core';

const PROMPT =
  "You are a data analyst. Query the user's files with sql, and present the table or chart that answers them. " +
  'If a question could mean several things, use ask_user. Answer briefly, in plain text, and never mention refs.';

const askUser = defineTool({
  name: 'ask_user',
  description: 'Have the user pick an option.',
  inputSchema: z.object({ question: z.string(), options: z.array(z.string()).min(1) }),
  execute: ({ question, options }) =>
    askHuman({ question, component: { componentId: 'option-picker', props: { options } } }),
});

export function createAnalyst(parts: {
  provider: LLMProvider;
  store: ArtifactStore;
  sessions: SessionStore;
}): Agent {
  const { provider, store, sessions } = parts;
  return Agent.create({
    provider,
    sessions,
    artifacts: { store, placement: { maxInlineChars: 4000 }, recordings: true },
  })
    .system(PROMPT)
    .tool(codeRunnerTool({ name: 'sql', runner: duckdbRunner() }), chart, askUser)
    .build();
}
