import { deepagents, deepagentsWithInterpreter } from './deepagents.ts';
import { strandsAuto, strandsOffloader } from './strands.ts';
import type { Contender } from '../dist/tokens/contender.js';

export const peers: readonly Contender[] = [
  deepagents,
  deepagentsWithInterpreter,
  strandsOffloader,
  strandsAuto,
];
