import { placedResultKind } from '../claim-check/scoped/ticket.js';
import { specsOf, type Setup } from '../dispatch/setup.js';
import type { Skill } from './define.js';

/** Something that is probably a mistake, but may be met from outside the agent. */
export type AgentWarning = { readonly skillId: string; readonly message: string } & (
  | { readonly code: 'artifact-kind-unsatisfied'; readonly kind: string }
  | { readonly code: 'step-tool-unknown'; readonly tool: string }
);

export function skillWarnings(skills: readonly Skill[], setup: Setup): AgentWarning[] {
  const placeable = setup.placesResults ? setup.tools : [];
  const toolNames = new Set(specsOf(setup).map(({ name }) => name));
  const available = new Set([
    ...skills.flatMap((skill) => kindsOf(skill, 'produces')),
    ...placeable.map(({ name }) => placedResultKind(name)),
  ]);
  return skills.flatMap((skill) => [
    ...kindsOf(skill, 'consumes')
      .filter((kind) => !available.has(kind))
      .map((kind) => unsatisfied(skill.id, kind)),
    ...skill.steps.filter(({ tool }) => !toolNames.has(tool)).map(({ tool }) => unknownTool(skill.id, tool)),
  ]);
}

function kindsOf(skill: Skill, role: 'produces' | 'consumes'): string[] {
  return [...new Set([skill, ...skill.steps].flatMap((part) => part[role] ?? []))];
}

function unsatisfied(skillId: string, kind: string): AgentWarning {
  const message = `The skill "${skillId}" consumes ${kind}, which nothing on this agent produces or places. Add it to the produces of the skill that makes it.`;
  return { code: 'artifact-kind-unsatisfied', skillId, kind, message };
}

function unknownTool(skillId: string, tool: string): AgentWarning {
  const message = `A step of the skill "${skillId}" names ${tool}, which this agent does not have. Add the tool, or correct the name.`;
  return { code: 'step-tool-unknown', skillId, tool, message };
}
