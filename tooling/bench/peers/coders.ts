import { codeMode, codeModeAndDirect } from './code-mode.ts';
import { interpreter } from './deepagents.ts';
import type { Coder } from '../dist/scripts/coder.js';

export { codeMode };
export const coders: readonly Coder[] = [codeMode, codeModeAndDirect, interpreter];
