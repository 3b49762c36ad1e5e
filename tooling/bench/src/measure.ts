/** One line of the report: af's value, and the one that it is held against. */
export interface Figure {
  readonly work: string;
  readonly against: string;
  readonly unit: 'ms' | 'KB' | 'MB' | 'tokens' | 'count';
  readonly ours: number;
  readonly theirs: number;
  /** The most that `ours` may be, as a multiple of `theirs` or as an amount above it. */
  readonly target?: { readonly times: number } | { readonly plus: number };
}

/** One line of a table that has a column for each contender. */
export interface Comparison {
  readonly work: string;
  readonly cells: readonly Cell[];
  readonly isPlotted?: boolean;
}

/** Tokens, a remark, or both. */
export interface Cell {
  readonly contender: string;
  readonly tokens?: number;
  readonly remark?: string;
}

export function textOfCell({ tokens, remark }: Cell): string {
  return [tokens?.toLocaleString('en'), remark].filter(Boolean).join(' ');
}

export type Row = Figure | Comparison;

/** @param folder Empty, and removed afterwards. */
export type Suite = (folder: string) => AsyncGenerator<Row>;

/** Work to time. It may come with an untimed step that undoes it, given its result. */
export type Contender = (() => unknown) | { run(): unknown; undo(result: never): unknown };

/** The median milliseconds of each contender. They take turns in an order that rotates, after a fifth as many warm-ups. */
export async function medians<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      const result = await ('run' in work ? work.run() : work());
      if (round >= 0) times.push(performance.now() - start);
      if ('undo' in work) await work.undo(result as never);
    }
    entries.push(entries.shift()!);
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function timed(work: string, against: string, ours: number, theirs: number, times?: number): Figure {
  return { work, against, unit: 'ms', ours, theirs, ...(times !== undefined && { target: { times } }) };
}

export async function race(
  [work, against, times]: [work: string, against: string, times?: number],
  rounds: number,
  contenders: { ours: Contender; theirs: Contender },
): Promise<Figure> {
  const { ours, theirs } = await medians(rounds, contenders);
  return timed(work, against, ours, theirs, times);
}
