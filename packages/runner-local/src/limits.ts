export interface LocalLimits {
  /** Stdout and stderr together. A program that prints more is killed. Default: 32 MB. */
  readonly maxPrintedBytes: number;
  /** Default: 20. */
  readonly maxOutputFiles: number;
  /** The output files together. Default: 100 MB. */
  readonly maxOutputBytes: number;
  /** How many programs run at once. Default: 8. */
  readonly maxProcesses: number;
  /** How many more may wait for their turn. Default: 1,000. */
  readonly maxQueued: number;
}

export const DEFAULT_LIMITS: LocalLimits = {
  maxPrintedBytes: 32_000_000,
  maxOutputFiles: 20,
  maxOutputBytes: 100_000_000,
  maxProcesses: 8,
  maxQueued: 1000,
};
