/**
 * The SDK tells a tool nothing of the other tools of its step, which `activeTools`, `prepareStep`, tool search and the
 * program itself can narrow. But to write a request it reads the `inputExamples` of just the tools that it offers, one
 * after another, and `ai` 7 gives each one's `description` that tool's context.
 */
import { copyWith, type SdkTool } from './executable.js';

/** The tools of the latest request, with their contexts. A script must reach no other. */
export class OfferedTools {
  #names?: string[];
  #isStepOpen = false;
  readonly #contexts = new Map<string, unknown>();

  /** `undefined` before the first request. */
  get names(): readonly string[] | undefined {
    return this.#names;
  }

  /** Of each tool with a `contextSchema`, as the latest request that offered it had it. */
  get contexts(): ReadonlyMap<string, unknown> {
    return this.#contexts;
  }

  /** The same tool. A changed copy of it is never noticed, so a script cannot skip what the copy adds. */
  watch(name: string, tool: SdkTool): SdkTool {
    const { description, inputExamples, execute, needsApproval } = tool;
    const describe = (options: { context: unknown }): unknown => {
      this.#contexts.set(name, options.context);
      return typeof description === 'function' ? description(options) : description;
    };
    const notice = (read: SdkTool): void => {
      // `ai` 6 reads examples twice.
      if (inputExamples && this.#isStepOpen && this.#names?.at(-1) === name) return;
      if (read.execute === execute && read.needsApproval === needsApproval) this.#add(name);
    };
    const watched = Object.defineProperty({}, 'inputExamples', {
      enumerable: false,
      get(this: SdkTool) {
        notice(this);
        return inputExamples;
      },
    });
    return copyWith(
      tool,
      watched,
      'contextSchema' in tool && tool.contextSchema ? { description: describe } : {},
    );
  }

  /** The next tool that is read begins a new request. */
  endStep(): void {
    this.#isStepOpen = false;
  }

  /** A request is written at once and names no tool twice, which also tells it from the one before. */
  #add(name: string): void {
    const names = this.#isStepOpen ? this.#names : undefined;
    if (names && !names.includes(name)) return void names.push(name);
    const begun = (this.#names = [name]);
    this.#isStepOpen = true;
    setTimeout(() => this.#names === begun && this.endStep());
  }
}
