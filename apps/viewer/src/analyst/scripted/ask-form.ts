import { askHuman, defineTool } from '@af/agent';
import { z } from 'zod';
import { FORM_COMPONENT } from '../../wire/form.js';

export const askForm = defineTool({
  name: 'ask_form',
  description: 'Have the user choose a file, an aggregate, a measure and a group.',
  inputSchema: z.object({ question: z.string(), form: z.record(z.string(), z.unknown()) }),
  execute: ({ question, form }) =>
    askHuman({ question, component: { componentId: FORM_COMPONENT, props: form } }),
});
