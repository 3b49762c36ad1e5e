import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createVertex } from '@ai-sdk/google-vertex';
import { createOpenAI } from '@ai-sdk/openai';
import { offeredSuite } from './offered-suite.js';
import { clientsOf, COMPATIBLE, vendorsSuite } from './vendors-suite.js';

const clients = [...clientsOf({ createAnthropic, createOpenAI, createGoogleGenerativeAI }), COMPATIBLE];
clients.forEach(vendorsSuite);
clients.forEach(offeredSuite);
offeredSuite({
  name: 'OpenAI chat',
  format: 'chat',
  create: (settings) => createOpenAI(settings).chat('gpt-5'),
});
// With an API key, Vertex's client looks for no other credentials.
offeredSuite({
  name: 'Vertex',
  format: 'gemini',
  create: (settings) => createVertex(settings)('gemini-2.5-pro'),
});
