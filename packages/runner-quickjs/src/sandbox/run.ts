/** Runs one job, on a thread. */
import { quoteLongIntegers } from '@af/agent/internal/json';
import { CappedMemory, newEngine } from './engine.js';
import { makeDescriber, makeGuest, makeWriter } from './guest.js';
import { Log } from './log.js';
import { toProgram } from './program.js';
import { failed, outOfMemory, timedOut, tooLong, variableName, type Place } from './report.js';
import type { CodeResult } from '@af/agent';
import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Finished, Job, Progress, Variable } from './job.js';

const GUEST = `(toBase64, print) =>
  (${makeGuest.toString()})((${makeWriter.toString()})(toBase64), (${makeDescriber.toString()})(), print)`;
const FAILURE_LOG_CHARS = 300;

/** An error of the model's code, or of its inputs. */
class Fault extends Error {
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}

export async function runJob(job: Job, tell: (progress: Progress) => void): Promise<Finished> {
  const memory = new CappedMemory(job.maxMemoryBytes);
  const result = await runIn(memory, job, tell);
  return { result, memoryBytes: memory.buffer.byteLength };
}

async function runIn(
  memory: CappedMemory,
  job: Job,
  tell: (progress: Progress) => void,
): Promise<CodeResult> {
  const log = new Log(job.maxResultChars);
  const sandbox = new Sandbox(await newEngine(memory), log);
  const shapes: string[] = [];
  tell({ started: true });
  sandbox.stopAfter(job.timeoutMs);
  try {
    for (const variable of job.variables) {
      // Its text is held twice before it is parsed.
      if (2 * ('text' in variable ? variable.text.length : variable.bytes.byteLength) > job.maxMemoryBytes)
        throw new Fault(outOfMemory(job.maxMemoryBytes));
      const shape = `${variableName(variable.name)}: ${sandbox.define(variable)}`;
      shapes.push(shape);
      tell({ shape });
    }
    const result = sandbox.run(job.code, job.maxResultChars);
    if (sandbox.timedOut) throw new Fault(timedOut(job.timeoutMs));
    if (typeof result === 'string') return { ok: true, stdout: result, stderr: log.show(job.maxLogChars) };
    const chars = result ?? log.chars;
    if (chars > job.maxResultChars) throw new Fault(tooLong(chars, job.maxResultChars));
    return { ok: true, stdout: log.show(chars), stderr: '' };
  } catch (error) {
    const place = error instanceof Fault ? error.place : undefined;
    let message = error instanceof Fault ? error.message : String(error);
    if (sandbox.timedOut) message = timedOut(job.timeoutMs);
    else if (memory.exhausted || /^InternalError: (?:out of memory|string too long)/.test(message))
      message = outOfMemory(job.maxMemoryBytes);
    return failed(message, { shapes, place, code: job.code, log: log.show(FAILURE_LOG_CHARS) });
  }
}

/** The host's side of the guest. */
class Sandbox {
  timedOut = false;
  readonly #vm: QuickJSContext;
  readonly #log: Log;
  readonly #guest: QuickJSHandle;
  #program = '';

  constructor(vm: QuickJSContext, log: Log) {
    this.#vm = vm;
    this.#log = log;
    const toBase64 = vm.newFunction('toBase64', (buffer) =>
      vm.newString(vm.getArrayBuffer(buffer).consume(({ value }) => Buffer.from(value).toString('base64'))),
    );
    const print = vm.newFunction('print', (line) => log.add(this.#read<string>(line)));
    const install = vm.evalCode(GUEST, 'guest.js', { type: 'global' }).unwrap();
    this.#guest = vm.callFunction(install, vm.undefined, toBase64, print).unwrap();
  }

  stopAfter(timeoutMs: number): void {
    const deadline = performance.now() + timeoutMs;
    this.#vm.runtime.setInterruptHandler(() => (this.timedOut ||= performance.now() > deadline));
  }

  /** Returns the variable's shape. */
  define(variable: Variable): string {
    const vm = this.#vm;
    const name = vm.newString(JSON.stringify(variable.name));
    const defineAs = (data: QuickJSHandle): string =>
      this.#read(this.#unwrap(data.consume(() => vm.callMethod(this.#guest, 'define', [name, data]))));
    if ('bytes' in variable) return defineAs(vm.newArrayBuffer(variable.bytes));
    if (!variable.isJson) return defineAs(vm.newString(JSON.stringify(variable.text)));
    const json = quoteLongIntegers(variable.text.replace(/^\uFEFF/, ''));
    try {
      // No JSON holds a NUL, and the bindings would cut the text there.
      if (!json.includes('\0')) return defineAs(vm.newString(json));
    } catch (error) {
      if (!(error instanceof Fault && error.message.startsWith('SyntaxError'))) throw error;
    }
    this.#log.add(`${variableName(variable.name)} is not valid JSON, so it is a string.`);
    return this.define({ ...variable, isJson: false });
  }

  /** The result's text, its length if that is past `maxChars`, or null if there is no result. */
  run(code: string, maxChars: number): string | number | null {
    const vm = this.#vm;
    try {
      this.#program = toProgram(code);
    } catch (error) {
      throw new Fault(String(error), (error as { loc?: Place }).loc);
    }
    const program = this.#unwrap(vm.evalCode(this.#program, 'code.js', { type: 'global' }));
    const promise = this.#unwrap(vm.callMethod(this.#guest, 'run', [program, vm.newNumber(maxChars)]));
    const jobs = vm.runtime.executePendingJobs();
    if (jobs.error) throw this.#fault(jobs.error);
    const state = vm.getPromiseState(promise);
    if (state.type === 'pending') throw new Fault('The code awaits a promise that nothing resolves.');
    if (state.type === 'rejected') throw this.#fault(state.error);
    return this.#read(state.value);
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
