import { checkedSetup, specsOf, type Setup } from '../dispatch/setup.js';
import { skillProgress, skillsPrompt } from '../skills/progress.js';
import { readSkillTool } from '../skills/read-skill.js';
import { skillWarnings, type AgentWarning } from '../skills/warnings.js';
import type { Skill } from '../skills/define.js';
import type { ToolMiddleware } from '../tools/middleware.js';
import type { Tool } from '../tools/tool.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { AgentStructure } from '../vocabulary/structure.js';
import type { ToolSpec } from '../vocabulary/tools.js';
import type { ResolvedOptions } from './options.js';

/** What the builder collects. */
export interface Parts {
  readonly prompts: readonly string[];
  readonly tools: readonly Tool[];
  readonly middleware: readonly ToolMiddleware[];
  readonly skills: readonly Skill[];
}

/** What the model is given for one request, and what its calls then run against. */
export interface Offer {
  readonly systemPrompt?: string;
  readonly tools?: readonly ToolSpec[];
  readonly setup: Setup;
}

/** A built agent. It never changes, so any number of runs can share it. */
export interface Blueprint extends ResolvedOptions {
  /** With every tool, also those of skills that are not open. */
  readonly setup: Setup;
  readonly skills: readonly Skill[];
  readonly structure: AgentStructure;
  readonly warnings: readonly AgentWarning[];
  offer(messages: readonly LLMMessage[]): Offer;
}

export function drawBlueprint(
  options: ResolvedOptions,
  { prompts, tools, middleware, skills }: Parts,
): Blueprint {
  const skillTools = new Set(skills.flatMap((skill) => skill.tools).filter((tool) => !tools.includes(tool)));
  const setup = checkedSetup({
    ...options.services,
    tools: [...tools, ...skillTools],
    internalTools: skills.length > 0 ? [readSkillTool(skills)] : [],
    middleware,
    canPause: true,
  });
  const specs = specsOf(setup);

  return {
    ...options,
    setup,
    skills,
    warnings: skillWarnings(skills, setup),
    structure: {
      provider: options.provider.name,
      model: options.model,
      tools: specs.map(({ name }) => name),
      middleware: middleware.map(({ name }) => name),
      skills: skills.map(({ id }) => id),
    },
    offer(messages) {
      const opened = skillProgress(skills, messages);
      const withheld = new Map<string, string>();
      for (const tool of skillTools) {
        const owners = skills.filter((skill) => skill.tools.includes(tool));
        if (owners.some((skill) => opened.has(skill))) continue;
        withheld.set(tool.name, `Open the skill "${owners[0]?.id}" with read_skill first.`);
      }
      const offered = specs.filter(({ name }) => !withheld.has(name));
      return {
        systemPrompt: [...prompts, ...skillsPrompt(skills, opened)].join('\n\n') || undefined,
        tools: offered.length > 0 ? offered : undefined,
        setup: { ...setup, withheld },
      };
    },
  };
}
