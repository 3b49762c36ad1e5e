import { applyEdits, type Edit } from 'jsonc-parser';

/** What happens to one entry. */
export interface Step {
  readonly label: string;
  /** In a step with edits, it starts with a past participle, so that "would be" can go before it. */
  readonly outcome: string;
  readonly edits: readonly Edit[];
  /** The change, for `--dry-run`. It holds nothing of the entry's own but its command. */
  readonly shown?: readonly string[];
}

export function leftAlone(label: string, reason: string): Step {
  return { label, outcome: `left alone: ${reason}`, edits: [] };
}

/** The step as a preview words it, when its edits may never be written. */
export function asProposal(step: Step): Step {
  return step.edits.length > 0 ? { ...step, outcome: `would be ${step.outcome}` } : step;
}

export function applySteps(text: string, steps: readonly Step[]): string {
  return applyEdits(
    text,
    steps.flatMap((step) => step.edits),
  );
}
