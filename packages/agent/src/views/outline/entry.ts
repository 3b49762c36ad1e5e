/** One thing that a text holds, and the line where it begins. */
export interface Entry {
  readonly line: number;
  readonly name: string;
  /** Where not all fit, those of the highest level are left out first. */
  readonly level: number;
}

export interface Outline {
  /** What the entries are, as the model is told. */
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The same entries with shorter names, for when these do not fit. */
  readonly shorter?: Outline;
}

/** Only the line breaks of a text, which keeps the numbers of the lines after it. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, '');
}
