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

const REF = /art_\w{22}/;

/** Ends a script early. Its message is the answer. */
export class CannotAnswer extends Error {}

/** A tool's refusal is written for a model, so one that names a ref is not passed on. */
export class CallFailed extends CannotAnswer {
  constructor(refusal: string) {
    super(
      REF.test(refusal)
        ? 'A result left the store before it could be used. Ask again.'
        : `That did not work. ${refusal}`,
    );
  }
}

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
  if (isError) throw new CallFailed(text);
  return text;
}

/** Ends the script if the result was not stored. A query's rows come after its ref's line, and may hold anything. */
export function refIn(text: string): string {
  const [firstLine = ''] = text.split('\n');
  const ref = REF.exec(firstLine)?.[0];
  if (!ref) throw new CallFailed(firstLine);
  return ref;
}
