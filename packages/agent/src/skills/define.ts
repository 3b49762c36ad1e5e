import { assertOptions, rule } from '../base/options.js';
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

const KINDS = rule.listOf(rule.text, 'must be an array of kinds');
const STEP = rule.group({ tool: rule.text, note: rule.text, produces: KINDS, consumes: KINDS }, [
  'tool',
  'note',
]);
const RULES = {
  id: rule.such((id) => typeof id === 'string' && id.trim() !== '', 'must be a string that is not empty'),
  description: rule.text,
  body: rule.text,
  tools: rule.listOf(rule.any),
  produces: KINDS,
  consumes: KINDS,
  steps: rule.listOf(STEP),
};

export function defineSkill(definition: SkillDefinition): Skill {
  assertOptions(definition?.id ? `The skill "${definition.id}"` : 'defineSkill', definition, RULES, ['id']);
  const { tools = [], steps = [] } = definition;
  return Object.freeze({ ...definition, tools: [...tools], steps: [...steps] });
}
