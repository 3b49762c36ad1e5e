// A skill keeps its instructions and tools out of the prompt until the model opens it.
import { Agent, defineSkill, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';

const findOrder = defineTool({ name: 'find_order', description: 'Finds the order.', execute: () => 'A-17' });
const refund = defineTool({ name: 'refund', description: 'Refunds the order.', execute: () => 'Refunded.' });

const refunds = defineSkill({
  id: 'refunds',
  description: 'Give a customer their money back.',
  body: 'Refund to the card that paid.',
  tools: [findOrder, refund],
  consumes: ['file/pdf'],
  steps: [
    { tool: 'find_order', note: 'Check that the order exists.' },
    { tool: 'refund', note: 'Then refund it.' },
  ],
});

// A scripted model: it opens the skill, then calls whichever tool the next step names.
const provider = mock({
  respond({ systemPrompt = '', tools = [], messages }) {
    console.log(`Offered: ${tools.map(({ name }) => name).join(', ')}`);
    if (messages.length === 1) return { toolCalls: [{ name: 'read_skill', args: { id: 'refunds' } }] };
    const next = /call (\w+)/.exec(systemPrompt)?.[1];
    return next ? { toolCalls: [{ name: next }] } : 'Your refund is on its way.';
  },
});

const agent = Agent.create({ provider }).skill(refunds).build();
// Nothing on this agent makes a file/pdf.
for (const { code, skillId } of agent.warnings) console.log(`Warning: ${code} in ${skillId}`);

const { output, skills } = await agent.turn('I want my money back.');
console.log(`${output} (${skills[0]?.stepsDone} steps)`);
