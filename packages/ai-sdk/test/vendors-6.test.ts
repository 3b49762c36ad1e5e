import { createAnthropic } from 'anthropic-v3';
import { createGoogleGenerativeAI } from 'google-v3';
import { createOpenAI } from 'openai-v3';
import { vi } from 'vitest';
import { offeredSuite } from './offered-suite.js';
import { clientsOf, vendorsSuite } from './vendors-suite.js';

vi.mock('ai', () => import('ai-v6'));

const clients = clientsOf({ createAnthropic, createOpenAI, createGoogleGenerativeAI });
clients.forEach(vendorsSuite);
clients.forEach(offeredSuite);
