import type { Call, Request, Script, ScriptedModel, ToolSchema } from './model.js';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A tool that knows nothing of offloading. Every contender gets the same ones. */
export interface PlainTool extends ToolSchema {
  readonly execute: (args: Readonly<Record<string, unknown>>) => Json;
}

export interface Scene {
  readonly question: string;
  readonly tools: readonly PlainTool[];
  readonly isLong?: boolean;
  /** The model's context window, in tokens, if it is not the usual one. */
  readonly window?: number;
}

/** An agent loop, and the shortest script that its tools allow for each kind of work on the result of `source`. */
export interface Contender {
  readonly name: string;
  /** Its model takes a request of any size, so that there is always a figure to compare with. */
  readonly ignoresWindow?: boolean;
  run(scene: Scene, model: ScriptedModel): Promise<unknown>;
  /** Gives the whole result to the tool `target`, as its `content`. */
  handOn(source: Call, target: string): Script;
  /** Answers with the lines that hold `word`. */
  findLines(source: Call, word: string): Script;
  /** Answers with the number of lines that hold `word`. */
  countLines(source: Call, word: string): Script;
  /** As `findLines`, where the call was made long before `request` and cannot be made again. */
  recallLines(source: Call, word: string, request: Request): Script;
}
