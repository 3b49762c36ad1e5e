import { checkOptions, refuse } from '../base/checks.js';
import type { Tool } from '../tools/tool.js';

/** Kinds of artifact. They are checked at `build()`, and change nothing at run time. */
interface Kinds {
  readonly produces?: readonly string[];
  readonly consumes?: readonly string[];
}

export interface SkillStep extends Kinds {
  /** Any tool of the agent. The step is done when a call to it succeeds. */
  readonly tool: string;
  readonly note: string;
}

export interface SkillDefinition extends Kinds {
  readonly id: string;
  /** All that the model sees until it opens the skill. */
  readonly description?: string;
  readonly body?: string;
  /** Offered once the skill is open. */
  readonly tools?: readonly Tool[];
  readonly steps?: readonly SkillStep[];
}

export interface Skill extends SkillDefinition {
  readonly tools: readonly Tool[];
  readonly steps: readonly SkillStep[];
}

export function defineSkill(definition: SkillDefinition): Skill {
  checkOptions('defineSkill', definition, [
    'id',
    'description',
    'body',
    'tools',
    'produces',
    'consumes',
    'steps',
  ]);
  const { id, tools = [], steps = [] } = definition;
  if (typeof id !== 'string' || id.trim() === '') refuse('A skill needs an id.');
  if (![tools, steps].every((list) => Symbol.iterator in Object(list)))
    refuse(`In the skill "${id}", tools and steps must be arrays.`);
  for (const step of steps) {
    checkOptions(`A step of the skill "${id}"`, step, ['tool', 'note', 'produces', 'consumes']);
    if (typeof step.tool !== 'string' || typeof step.note !== 'string') {
      refuse(`Each step of the skill "${id}" needs a tool's name and a note.`);
    }
  }
  for (const { produces = [], consumes = [] } of [definition, ...steps]) {
    if (![produces, consumes].every(Array.isArray))
      refuse(`In the skill "${id}", produces and consumes must be arrays of kinds.`);
  }
  return Object.freeze({ ...definition, tools: [...tools], steps: [...steps] });
}
