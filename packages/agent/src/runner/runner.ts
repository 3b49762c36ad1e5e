export const DEFAULT_CODE_TIMEOUT_MS = 30_000;

/** The one key of the object that stands for bytes in a call of the host. */
export const BYTES_KEY = '@bytes';

/** A payload to stage as a file. */
export interface CodeInput {
  /** The model's name for it. It may hold any character, so never use it as a path or in a query as it is. */
  readonly name: string;
  readonly data: string | Uint8Array;
  readonly mediaType: string;
  /** Lower-case letters and digits, where the artifact is a `file/<ext>`. */
  readonly extension?: string;
}

/** A payload that is too large to hold. Only for a runner that has `takesStreams`. */
export interface CodeStream extends Omit<CodeInput, 'data'> {
  readonly bytes: number;
  /** Called once, when the runner is ready for it. If its chunks reject, so does `execute`. */
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface CodeOutput {
  readonly name: string;
  readonly bytes: number;
  readonly mediaType?: string;
  /** Without it, the file is only described. */
  readonly data?: string | Uint8Array;
}

export interface CodeResult {
  readonly ok: boolean;
  readonly stdout: string;
  /** Of a failure, the model reads the end. So a runner's own word, such as "timed out", goes last. */
  readonly stderr: string;
  readonly exitCode?: number;
  readonly artifacts?: readonly CodeOutput[];
  /** What `stdout` says of how the inputs were read, for a caller that shows the result in its own way. */
  readonly notes?: readonly { readonly input: string; readonly text: string }[];
}

/**
 * What a function of the host gives the code. `data` becomes a value as an input does: JSON is parsed, text is a string,
 * and bytes are bytes. With no `data` it is `undefined`. An `error` is thrown in the code, where the call was made.
 */
export type HostReply = (Partial<Pick<CodeInput, 'data' | 'mediaType'>> | { readonly error: string }) & {
  /** With `repeatable`: what the code's clock shows from this reply on. */
  readonly time?: number;
};

/**
 * Asynchronous functions that the code may call. The runner hands replies to the code in the order in which they resolve,
 * and runs the code as far as it can after each one. Time spent waiting for a reply does not count towards `timeoutMs`.
 * Code that has its result still runs on until every call is answered. Code that fails ends at once.
 */
export interface CodeHost {
  /** The names of global functions. */
  readonly functions: readonly string[];
  /** Global objects, each with the names of its functions. Any other member can be called too, so the host can say what was meant. */
  readonly objects?: Readonly<Record<string, readonly string[]>>;
  /**
   * If it rejects, the code is ended, and `execute` rejects.
   *
   * @param path The function's name, or the object's and the member's.
   * @param args Plain JSON, written as a result would be. An argument of a global function that is itself bytes is
   * `{ '@bytes': base64 }`.
   */
  call(path: readonly string[], args: readonly unknown[]): Promise<HostReply>;
  /** Called whenever the code has had every reply so far, and can only wait for another. */
  onWaiting?(): void;
  /** Makes the same replies lead to the same calls: `Math.random` starts from `seed`, and the clock moves only with a reply. */
  readonly repeatable?: { readonly seed: number; readonly startTime: number };
}

export interface CodeRequest {
  readonly code: string;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** Only for a runner that has `callsHost`. */
  readonly host?: CodeHost;
}

export interface CodeSession {
  /** A program that fails or times out resolves with `ok: false`. An abort rejects. */
  execute(request: CodeRequest): Promise<CodeResult>;
  stageInputs?(inputs: readonly CodeInput[]): Promise<unknown>;
  stageStreams?(streams: readonly CodeStream[]): Promise<unknown>;
  /** Ends whatever still runs, and removes what the session made. */
  stop(): Promise<void>;
}

export interface CodeRunner {
  readonly id: string;
  readonly language: string;
  /** Tells the model how its code finds its inputs and returns files. It is paid for on every request. */
  readonly instructions: string;
  /** Its code is JavaScript that can call the functions of a `host`. */
  readonly callsHost?: true;
  /** Its sessions have `stageStreams`, so an input may be of any size. */
  readonly takesStreams?: true;
  /** The names that the code uses as variables, and not only in strings. `undefined` if the code does not parse. */
  identifiersIn?(code: string): Promise<readonly string[] | undefined>;
  start(options: { readonly signal?: AbortSignal }): Promise<CodeSession>;
}
