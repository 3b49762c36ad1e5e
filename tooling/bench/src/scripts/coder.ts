import type { Scene } from '../tokens/contender.js';
import type { Script, ScriptedModel } from '../tokens/model.js';

/** Every contender's limit on the calls of one program is set to af's default. */
export const MAX_CALLS = 1000;

/** Every contender runs the same statements. They differ only in how a program gives its result. */
export interface Program {
  readonly statements: string;
  /** An expression. */
  readonly result: string;
}

/** An agent loop in which the model's code may call the task's tools. */
export interface Coder {
  readonly name: string;
  run(scene: Scene, model: ScriptedModel): Promise<unknown>;
  /** Answers with the program's result. */
  evaluate(program: Program): Script<string>;
  /** Answers two questions, a step after each other, about the variable `data.result`. Each question is an expression. */
  askTwice(data: Program, first: string, second: string): Script<string[]>;
}
