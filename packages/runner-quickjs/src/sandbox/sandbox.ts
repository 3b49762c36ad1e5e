/** The thread's side of the guest. */
import { quoteLongIntegers } from '@af/agent/internal/json';
import { installBuiltIns } from './built-ins/install.js';
import { newEngine, type CappedMemory } from './engine.js';
import { makeCalls } from './guest-calls.js';
import { makeDescriber, makeGuest, makeWriter } from './guest.js';
import { Fault, outOfMemory, variableName } from './report.js';
import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Data, HostOffer, Reply, Variable } from './job.js';
import type { Log } from './log.js';

const GUEST = `(toBase64, print, outcomeOf, send) => {
  const write = (${makeWriter.toString()})(toBase64);
  const guest = (${makeGuest.toString()})(write, (${makeDescriber.toString()})(), print, outcomeOf);
  return { ...guest, ...(${makeCalls.toString()})(write, send) };
}`;
const NEVER_RESOLVED = 'The code awaits a promise that nothing resolves.';

/** The run that a sandbox serves. */
interface Owner {
  readonly log: Log;
  /** Passes a call to the host, and returns its id. */
  send(path: readonly string[], argsJson: string): number;
  /** Asked now and then while code runs. */
  mustStop(): boolean;
}

export class Sandbox {
  readonly memory: CappedMemory;
  readonly #vm: QuickJSContext;
  readonly #guest: QuickJSHandle;
  #owner!: Owner;
  #program = '';
  #result: QuickJSHandle;

  /** @param memory New or wiped. */
  static async create(memory: CappedMemory): Promise<Sandbox> {
    return new Sandbox(await newEngine(memory), memory);
  }

  private constructor(vm: QuickJSContext, memory: CappedMemory) {
    this.memory = memory;
    this.#vm = vm;
    this.#result = vm.undefined;
    const toBase64 = vm.newFunction('toBase64', (buffer) =>
      vm.newString(vm.getArrayBuffer(buffer).consume(({ value }) => Buffer.from(value).toString('base64'))),
    );
    const print = vm.newFunction('print', (line) => this.#owner.log.add(this.#read<string>(line)));
    const outcomeOf = vm.newFunction('outcomeOf', (promise) => {
      const state = vm.getPromiseState(promise);
      if (state.type === 'pending') throw new Error(NEVER_RESOLVED);
      if (state.type === 'rejected') return { error: state.error };
      return state.notAPromise ? vm.undefined : state.value;
    });
    const send = vm.newFunction('send', (path, args) =>
      vm.newNumber(this.#owner.send(this.#read(path), vm.getString(args))),
    );
    installBuiltIns(vm);
    const install = vm.evalCode(GUEST, 'guest.js', { type: 'global' }).unwrap();
    this.#guest = vm.callFunction(install, vm.undefined, toBase64, print, outcomeOf, send).unwrap();
  }

  /** Comes before any other method. */
  serve(owner: Owner): void {
    this.#owner = owner;
    this.#vm.runtime.setInterruptHandler(() => owner.mustStop());
  }

  /**
   * Takes the state of another sandbox, all of which is in its memory. Both were set up by the same steps, so their handles
   * have the same addresses. For that to hold, the constructor must do nothing that depends on a job.
   */
  restore(copy: ArrayBuffer): void {
    new Uint8Array(this.memory.buffer).set(new Uint8Array(copy));
    // Otherwise each program would draw the same numbers.
    this.seedRandom(Math.random());
  }

  /** Returns the variable's shape. */
  define(variable: Variable): string {
    const value = this.#toValue(variable, variableName(variable.name));
    return this.#read(this.#call('define', this.#json(variable.name), value));
  }

  offer(host: HostOffer): void {
    this.#call('offer', this.#json(host));
  }

  seedRandom(seed: number): void {
    // All of its bits count, so that a fraction is as good a seed as an integer.
    const [low, high] = new Int32Array(Float64Array.of(seed).buffer);
    this.#call('seedRandom', this.#vm.newNumber(low! ^ high!));
  }

  /** Runs the program as far as it can go. Throws if it fails. */
  start(program: string): void {
    const vm = this.#vm;
    this.#program = program;
    const main = this.#unwrap(vm.evalCode(program, 'code.js', { type: 'global' }));
    this.#result = this.#unwrap(vm.callFunction(main, vm.undefined));
    this.#runPendingJobs();
  }

  /** Gives the program a reply, and runs it as far as it can go. Throws if it fails. */
  resume({ callId, data, error }: Reply): void {
    const vm = this.#vm;
    if (error !== undefined) this.#call('reject', vm.newNumber(callId), this.#json(error)).dispose();
    else {
      const value = data ? this.#toValue(data, 'A reply') : vm.undefined;
      this.#call('resolve', vm.newNumber(callId), value).dispose();
    }
    this.#runPendingJobs();
  }

  /** The result's text, its length if that is past `maxChars`, or null if there is no result. */
  finish(maxChars: number): string | number | null {
    const state = this.#vm.getPromiseState(this.#result);
    if (state.type !== 'fulfilled') throw new Fault(NEVER_RESOLVED);
    return this.#read(this.#call('writeResult', state.value, this.#vm.newNumber(maxChars)));
  }

  #runPendingJobs(): void {
    const jobs = this.#vm.runtime.executePendingJobs();
    if (jobs.error) throw this.#fault(jobs.error);
    const state = this.#vm.getPromiseState(this.#result);
    if (state.type === 'rejected') throw this.#fault(state.error);
    if (state.type === 'fulfilled') state.value.dispose();
  }

  /** @param subject What the log calls the data, if it is broken JSON. */
  #toValue(data: Data, subject: string): QuickJSHandle {
    const vm = this.#vm;
    const { maxBytes } = this.memory;
    // Its text is held twice before it is parsed.
    if (2 * ('text' in data ? data.text.length : data.bytes.byteLength) > maxBytes)
      throw new Fault(outOfMemory(maxBytes));
    if ('bytes' in data) return this.#call('toValue', vm.newArrayBuffer(data.bytes));
    if (data.isJson) {
      const json = quoteLongIntegers(data.text.replace(/^\uFEFF/, ''));
      try {
        // No JSON holds a NUL, and the bindings would cut the text there.
        if (!json.includes('\0')) return this.#call('toValue', vm.newString(json));
      } catch (error) {
        if (!(error instanceof Fault && error.message.startsWith('SyntaxError'))) throw error;
      }
      this.#owner.log.add(`${subject} is not valid JSON, so it is a string.`);
    }
    return this.#call('toValue', this.#json(data.text));
  }

  /** Calls a method of the guest, and frees the arguments. */
  #call(method: string, ...args: QuickJSHandle[]): QuickJSHandle {
    const result = this.#vm.callMethod(this.#guest, method, args);
    for (const arg of args) arg.dispose();
    return this.#unwrap(result);
  }

  #json(value: unknown): QuickJSHandle {
    return this.#vm.newString(JSON.stringify(value));
  }

  #read<Value>(json: QuickJSHandle): Value {
    return JSON.parse(this.#vm.getString(json)) as Value;
  }

  #unwrap(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) throw this.#fault(result.error);
    return result.value;
  }

  #fault(thrown: QuickJSHandle): Fault {
    const explained = this.#vm.callMethod(this.#guest, 'explain', [thrown]);
    if (explained.error) return new Fault('The code threw a value that cannot be written as text.');
    const { message, stack } = this.#read<{ message: string; stack: string }>(explained.value);
    const found = /code\.js:(\d+):(\d+)/.exec(stack);
    if (!found) return new Fault(message);
    const place = { line: Number(found[1]) - 1, column: Number(found[2]) - 1 };
    // QuickJS does not say what it could not call, but points just past its name.
    const before = this.#program.split('\n')[place.line]?.slice(0, place.column).slice(-80) ?? '';
    const callee = /[\w$.]+$/.exec(before)?.[0];
    const isNameless = callee && message === 'TypeError: not a function';
    return new Fault(isNameless ? `TypeError: ${callee} is not a function` : message, place);
  }
}
