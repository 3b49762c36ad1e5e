import { Agent, askHuman, defineTool, type LLMProvider, type SessionStore } from '@af/agent';
import { createClaimCheck, type ClaimCheckOptions } from '@af/agent/claim-check';
import { documentReaders } from '@af/readers';
import { duckdbRunner } from '@af/runner-duckdb';
import { z } from 'zod';
import { chart } from './chart.js';
import { askForm } from './scripted/ask-form.js';
import { scriptedModel } from './scripted/model.js';
import { sqlTool } from './sql.js';
import { openFileTool } from './tables/open-file.js';
import type { ArtifactStore } from '@af/artifacts-core';

const PROMPT =
  'You are a data analyst. For a data file (CSV, Excel, JSON, Parquet), call open_file, query its tables with sql, ' +
  'and present the table or chart that answers the user. Tell them of any note or doubt that bears on the answer. ' +
  'For any other file, such as a PDF or a log, use read_artifact. ' +
  'If a ref has expired, name its file and ask the user to attach it again. ' +
  'If a question could mean several things, use ask_user. Answer briefly, in Markdown, and never mention refs.';

/** Each query reads its file anew, and a CSV file may have 200 MB. */
const SQL_TIMEOUT_MS = 120_000;
const HISTORY_TOKENS = 20_000;

const askUser = defineTool({
  name: 'ask_user',
  description: 'Have the user pick an option.',
  inputSchema: z.object({ question: z.string(), options: z.array(z.string()).min(1) }),
  execute: ({ question, options }) =>
    askHuman({ question, component: { componentId: 'option-picker', props: { options } } }),
});

export function createAnalyst(parts: {
  /** A real model. Without one, the analyst is scripted. */
  provider?: LLMProvider;
  store: ArtifactStore;
  sessions: SessionStore;
}): Agent {
  const { provider, store, sessions } = parts;
  const readers = documentReaders();
  const sql = { runner: duckdbRunner({ tidy: true }), timeoutMs: SQL_TIMEOUT_MS };
  // The script reads no document, and parses whole what open_file answers.
  const forModel: Partial<ClaimCheckOptions> = provider
    ? { readers, history: { maxTokens: HISTORY_TOKENS } }
    : { keepErrors: false, tools: { open_file: { maxInlineChars: Infinity } } };
  const claimCheck = createClaimCheck({
    store,
    maxInlineChars: 4000,
    present: true,
    passRefs: false,
    ...forModel,
  });
  return Agent.create({
    provider: provider ?? scriptedModel,
    sessions,
    artifacts: { claimCheck, recordings: { label: 'Recording of a turn' } },
  })
    .system(PROMPT)
    .tool(openFileTool({ ...sql, readers }), sqlTool(sql), chart, provider ? askUser : askForm)
    .build();
}
