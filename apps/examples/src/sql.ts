// Two attached files are joined in SQL, and the result is presented. No row enters the prompt.
import { readFile } from 'node:fs/promises';
import { Agent, codeRunnerTool, createClaimCheck } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { duckdbRunner } from '@af/runner-duckdb';

const code = `
  SELECT state, count(*) AS flights, sum(delay) AS minutes_late
  FROM flights JOIN airports ON origin = iata
  GROUP BY state ORDER BY flights DESC, state`;

// A scripted model: it passes the attachments' refs to the query, and presents the file that comes back.
const provider = mock({
  respond({ messages }) {
    const { role, toolName, content } = messages.at(-1)!;
    const [first, second] = content.match(/art_\w+/g) ?? [];
    if (toolName === 'present') return 'Here are the flights by state.';
    if (role === 'tool') return { toolCalls: [{ name: 'present', args: { ref: first, as: 'table' } }] };
    const inputs = [
      { name: 'airports', ref: first },
      { name: 'flights', ref: second },
    ];
    return { toolCalls: [{ name: 'sql', args: { code, inputs } }] };
  },
});

const store = inMemoryArtifacts();
const claimCheck = createClaimCheck({ store, present: true });
const agent = Agent.create({ provider, artifacts: { claimCheck } })
  .tool(codeRunnerTool({ name: 'sql', runner: duckdbRunner() }))
  .build();

const attachments = await Promise.all(
  ['airports.csv', 'flights-3m.parquet'].map(async (name) => ({
    name,
    data: await readFile(new URL(`../data/${name}`, import.meta.resolve('vega-datasets'))),
  })),
);
const { scope, presented, messages } = await agent.turn({ message: 'Which states fly most?', attachments });

console.log((await store.get(scope, presented[0]!.ref))?.data);
console.log(`The conversation is ${JSON.stringify(messages).length} characters.`);
