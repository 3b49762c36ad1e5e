export interface Call {
  readonly name: string;
  readonly args: unknown;
}

export interface Result {
  readonly text: string;
  readonly isError: boolean;
}

/** Yields each tool call, and is sent its result. */
export type Script<T> = Generator<Call, T, Result>;

/** Ends a script early. Its message is the answer. */
export class CannotAnswer extends Error {}

/** The result of a call, also of one that fails. */
export function* attempt(name: string, args: object): Script<Result> {
  // A session keeps calls as JSON, and a call finds its result by being equal to the one that was kept.
  return yield { name, args: JSON.parse(JSON.stringify(args)) as unknown };
}

export function* call(name: string, args: object): Script<string> {
  return textOf(yield* attempt(name, args));
}

/** Ends the script if the call failed. */
export function textOf({ text, isError }: Result): string {
  if (isError) throw new CannotAnswer(`That did not work. ${text}`);
  return text;
}

/** The first one. A query's rows come after its ref, and may hold anything. */
export function refIn(text: string): string {
  return /art_\w{22}/.exec(text)![0];
}
