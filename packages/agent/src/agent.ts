import { createDispatcher } from './dispatch/dispatcher.js';
import { matches, notify } from './events.js';
import { resolveOptions } from './loop/options.js';
import { takeTurn, type Turn } from './loop/turn.js';
import type { ArtifactStore } from '@af/artifacts-core';
import type { AgentEvent, AgentEventListener, AgentEventPattern } from './events.js';
import type { RunInput } from './loop/input.js';
import type { Blueprint } from './loop/loop.js';
import type { AgentOptions, RunOptions } from './loop/options.js';
import type { ToolMiddleware } from './tools/middleware.js';
import type { Tool } from './tools/tool.js';

export interface AgentBuilder {
  /** Adds a paragraph to the system prompt. */
  system(prompt: string): AgentBuilder;
  tool(...tools: Tool[]): AgentBuilder;
  toolMiddleware(...middleware: ToolMiddleware[]): AgentBuilder;
  build(): Agent;
}

/** One agent serves any number of runs at once, each in its own scope. */
export class Agent {
  readonly #blueprint: Blueprint;
  readonly #subscriptions = new Set<{ pattern: AgentEventPattern; listener: AgentEventListener }>();
  #lastTurn?: Turn;

  private constructor(blueprint: Blueprint) {
    this.#blueprint = blueprint;
  }

  static create(options: AgentOptions): AgentBuilder {
    const resolved = resolveOptions(options);
    const prompts: string[] = [];
    const tools: Tool[] = [];
    const middleware: ToolMiddleware[] = [];
    const adding =
      <Item>(list: Item[]) =>
      (...items: Item[]): AgentBuilder => {
        list.push(...items);
        return builder;
      };
    const builder: AgentBuilder = {
      system: adding(prompts),
      tool: adding(tools),
      toolMiddleware: adding(middleware),
      build: () =>
        new Agent({
          ...resolved,
          systemPrompt: prompts.join('\n\n') || undefined,
          dispatcher: createDispatcher({ ...resolved, tools, middleware: [...middleware] }),
        }),
    };
    return builder;
  }

  get store(): ArtifactStore | undefined {
    return this.#blueprint.artifacts?.store;
  }

  /** Hears every run's events. Returns the function that unsubscribes. */
  on<Pattern extends AgentEventPattern>(pattern: Pattern, listener: AgentEventListener<Pattern>): () => void {
    const subscription = { pattern, listener: listener as unknown as AgentEventListener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** Resolves to the answer. */
  async run(input: RunInput, options?: RunOptions): Promise<string> {
    return (await this.turn(input, options)).output;
  }

  /** As `run`, but resolves to the whole outcome. */
  async turn(input: RunInput, options: RunOptions = {}): Promise<Turn> {
    this.#lastTurn = await takeTurn(this.#blueprint, input, options, (event) => this.#publish(event));
    return this.#lastTurn;
  }

  /** A copy of the state of the run that finished last. */
  getSnapshot(): Turn | undefined {
    return structuredClone(this.#lastTurn);
  }

  #publish(event: AgentEvent): void {
    for (const { pattern, listener } of this.#subscriptions)
      if (matches(pattern, event.type)) notify(listener, event);
  }
}
