import { chatSuite } from './chat-suite.js';
import { definitionsSuite } from './definitions-suite.js';
import { imageSuite, providerSuite } from './provider-suite.js';
import { scriptsSuite } from './scripts-suite.js';
import { toolsSuite } from './tools-suite.js';
import { MODELS } from './vendor.js';

Object.keys(MODELS).forEach(providerSuite);
toolsSuite('openai-compatible');
chatSuite('anthropic');
definitionsSuite('anthropic');
imageSuite('anthropic');
scriptsSuite('anthropic');
