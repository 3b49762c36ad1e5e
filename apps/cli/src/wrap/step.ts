import { applyEdits, type Edit } from 'jsonc-parser';

/** What happens to one entry. */
export interface Step {
  readonly label: string;
  readonly outcome: string;
  readonly edits: readonly Edit[];
  /** The change, for `--dry-run`. It holds nothing of the entry's own but its command. */
  readonly shown?: readonly string[];
}

export function leftAlone(label: string, reason: string): Step {
  return { label, outcome: `left alone: ${reason}`, edits: [] };
}

export function applySteps(text: string, steps: readonly Step[]): string {
  return applyEdits(
    text,
    steps.flatMap((step) => step.edits),
  );
}
