import { withArtifacts } from '@af/ai-sdk';
import { expect, test, vi } from 'vitest';
import { scope } from './chat-app.js';
import { chatSuite } from './chat-suite.js';
import { definitionsSuite } from './definitions-suite.js';
import { imageSuite, providerSuite } from './provider-suite.js';
import { refundTool, withScripts } from './script-run.js';
import { scriptsSuite } from './scripts-suite.js';
import { toolsSuite } from './tools-suite.js';

vi.mock('ai', () => import('ai-v6'));

providerSuite('anthropic (specification v3)');
toolsSuite('anthropic (specification v3)');
chatSuite('anthropic (specification v3)');
definitionsSuite('anthropic (specification v3)');
imageSuite('anthropic (specification v3)');
scriptsSuite('anthropic (specification v3)');

test('scripts need no toolApproval, which ai 6 lacks', () => {
  expect(withArtifacts({ refund: refundTool() }, { claimCheck: withScripts(), scope })).toHaveProperty(
    'run_script',
  );
});
