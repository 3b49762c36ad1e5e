import { inMemoryArtifacts } from '@af/artifacts-memory';
import { Agent, defineSkill, defineTool, inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { describe, expect, test } from 'vitest';
import { placement, returning, rows } from './support.js';

const calling = (name, args) => ({ toolCalls: [{ name, args }] });
const open = calling('read_skill', { id: 'report' });
const namesOf = ({ tools }) => tools.map(({ name }) => name);

const load = returning('load', rows(5000));
const draw = returning('draw', 'drawn');
const report = defineSkill({
  id: 'report',
  description: 'Make the monthly report.',
  body: 'Amounts are in cents.',
  tools: [draw],
  steps: [
    { tool: 'load', note: 'Load the rows.' },
    { tool: 'draw', note: 'Draw them.' },
  ],
});

function skilled(replies, { skills = [report], tools = [load], ...options } = {}) {
  const requests = [];
  const provider = mock({ respond: (request) => replies[requests.push(request) - 1] });
  const agent = Agent.create({ provider, artifacts: { store: inMemoryArtifacts(), placement }, ...options })
    .tool(...tools)
    .skill(...skills)
    .build();
  return { agent, requests };
}

describe('opening a skill', () => {
  test('the model sees only its description, until read_skill gives its body, steps and tools', async () => {
    const { agent, requests } = skilled([open, 'done']);
    await agent.run('go');
    const [before, after] = requests;
    expect(before.systemPrompt).toContain('report: Make the monthly report.');
    expect(JSON.stringify(before)).not.toMatch(/cents|draw/i);
    expect(after.messages.at(-1).content).toMatch(/cents.*1\. load: Load the rows.*2\. draw: Draw them/s);
    expect(namesOf(after)).toContain('draw');
  });

  test('its tool does not run before that, and the model is told what to do', async () => {
    const { messages } = await skilled([calling('draw'), 'done']).agent.turn('go');
    expect(messages[2]).toMatchObject({
      error: true,
      content: expect.stringMatching(/"report".*read_skill/),
    });
  });

  test('an unknown id is an errored call that names the real ones', async () => {
    const { messages } = await skilled([calling('read_skill', { id: 'x' }), 'done']).agent.turn('go');
    expect(messages[2]).toMatchObject({ error: true, content: expect.stringContaining('report') });
  });

  test('a long body is shown whole, never placed', async () => {
    const body = 'Do it well. '.repeat(1000);
    const { agent } = skilled([open, 'done'], { skills: [defineSkill({ id: 'report', body })] });
    expect((await agent.turn('go')).messages[2].content).toBe(body);
  });

  test('it stays open in its session, and closed in every other', async () => {
    const { agent, requests } = skilled([open, 'done', 'done', 'done'], { sessions: inMemorySessions() });
    for (const sessionId of ['a', 'a', 'b']) await agent.run('go', { sessionId });
    expect(requests.map((request) => namesOf(request).includes('draw'))).toEqual([false, true, true, false]);
  });

  test('an agent without skills has no read_skill', async () => {
    const { agent, requests } = skilled(['done'], { skills: [] });
    await agent.run('go');
    expect(namesOf(requests[0])).not.toContain('read_skill');
    expect(requests[0].systemPrompt).toBeUndefined();
  });
});

describe('steps', () => {
  test('each advances when its tool succeeds, placed or not', async () => {
    const { agent, requests } = skilled([open, calling('load'), calling('draw'), 'done']);
    const { skills, messages } = await agent.turn('go');
    expect(JSON.parse(messages[4].content).placed).toBe(true);
    expect(requests.map(({ systemPrompt }) => /step \d of 2: call \w+/.exec(systemPrompt)?.[0])).toEqual([
      undefined,
      'step 1 of 2: call load',
      'step 2 of 2: call draw',
      undefined,
    ]);
    expect(skills).toEqual([{ id: 'report', stepsDone: 2 }]);
  });

  test('neither a failure nor a later step advances it', async () => {
    const broken = defineTool({
      name: 'load',
      description: '',
      execute: () => Promise.reject(new Error('no')),
    });
    const { agent } = skilled([open, calling('load'), calling('draw'), 'done'], { tools: [broken] });
    expect((await agent.turn('go')).skills).toEqual([{ id: 'report', stepsDone: 0 }]);
  });

  test('a step may name a built-in tool', async () => {
    const skill = defineSkill({ id: 'report', steps: [{ tool: 'read_artifact', note: 'List.' }] });
    const { agent } = skilled([open, calling('read_artifact'), 'done'], { skills: [skill] });
    expect((await agent.turn('go')).skills).toEqual([{ id: 'report', stepsDone: 1 }]);
    expect(agent.warnings).toEqual([]);
  });
});

describe('build', () => {
  const warningsOf = (definitions, options) =>
    skilled([], { skills: definitions.map(defineSkill), ...options }).agent.warnings;
  const consumer = (kind) => ({ id: 'chart', consumes: [kind] });

  test('it warns of a consumed kind that nothing declares or places', () => {
    const byStep = { id: 'mail', steps: [{ tool: 'load', note: '', consumes: ['file/pdf'] }] };
    expect(warningsOf([consumer('dataset/rows'), byStep])).toMatchObject([
      { code: 'artifact-kind-unsatisfied', skillId: 'chart', kind: 'dataset/rows' },
      { code: 'artifact-kind-unsatisfied', skillId: 'mail', kind: 'file/pdf' },
    ]);
  });

  test('a kind that a skill or a step produces satisfies it', () => {
    const byStep = { id: 'b', steps: [{ tool: 'load', note: '', produces: ['dataset/rows'] }] };
    expect(warningsOf([consumer('dataset/rows'), { id: 'a', produces: ['dataset/rows'] }])).toEqual([]);
    expect(warningsOf([consumer('dataset/rows'), byStep])).toEqual([]);
  });

  test("a tool's placed kind satisfies it only with placement", () => {
    expect(warningsOf([consumer('tool-result/load')])).toEqual([]);
    expect(warningsOf([consumer('tool-result/load')], { artifacts: inMemoryArtifacts() })).toHaveLength(1);
  });

  test('it warns of a step whose tool the agent lacks', () => {
    expect(warningsOf([{ id: 'a', steps: [{ tool: 'lod', note: '' }] }])).toMatchObject([
      { code: 'step-tool-unknown', tool: 'lod' },
    ]);
  });

  test.each([
    [[{ id: 'a' }, { id: 'a' }], 'Two skills'],
    [[{ id: ' ' }], 'id must be a string that is not empty'],
    [[{ id: 'a', consumes: 'dataset/rows' }], 'consumes must be an array of kinds'],
    [[{ id: 'a', step: [] }], 'no option "step"'],
    [[{ id: 'a', tools: [returning('load', 1)] }], 'Two tools'],
  ])('it refuses %j', (definitions, cause) => expect(() => warningsOf(definitions)).toThrow(cause));
});
