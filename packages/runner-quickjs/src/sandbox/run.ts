/** Runs one job, on a thread. */
import { setClock } from './clock.js';
import { Log } from './log.js';
import { toProgram } from './program.js';
import {
  argumentsTooLong,
  failed,
  Fault,
  outOfMemory,
  timedOut,
  tooLong,
  tooManyOpenCalls,
  variableName,
} from './report.js';
import type { CodeResult } from '@af/agent';
import type { Finished, HostLink, Job, Snapshot, Unparsed } from './job.js';
import type { Sandbox } from './sandbox.js';

const FAILURE_LOG_CHARS = 300;

export async function runJob(job: Job, sandbox: Sandbox, link: HostLink): Promise<Finished> {
  const result = await new Run(job, sandbox, link).toEnd();
  return { result, memoryBytes: sandbox.memory.buffer.byteLength };
}

class Run {
  readonly #job: Job;
  readonly #link: HostLink;
  readonly #log: Log;
  readonly #sandbox: Sandbox;
  readonly #shapes: string[] = [];
  /** The length of each unanswered call's arguments, by the call's id. */
  readonly #openCalls = new Map<number, number>();
  #openChars = 0;
  #callsMade = 0;
  #deadline: number;
  /** The message of a limit that the code has passed. The code cannot catch it, and makes no further call. */
  #passedLimit: string | undefined;

  constructor(job: Job, sandbox: Sandbox, link: HostLink) {
    this.#job = job;
    this.#sandbox = sandbox;
    this.#link = link;
    this.#log = new Log(job.maxResultChars);
    link.tell({ started: true });
    this.#deadline = performance.now() + job.timeoutMs;
    sandbox.serve({
      log: this.#log,
      send: (path, argsJson) => this.#send(path, argsJson),
      mustStop: () => this.#mustStop(),
    });
  }

  async toEnd(): Promise<CodeResult> {
    try {
      const { inputs } = this.#job;
      if ('memory' in inputs) this.#restoreInputs(inputs);
      else this.#defineInputs(inputs);
      this.#offerHost();
      this.#sandbox.start(toProgram(this.#job.code));
      while (this.#openCalls.size > 0) await this.#takeReply();
      return this.#success();
    } catch (error) {
      return this.#failure(error);
    }
  }

  #defineInputs({ variables, maxSnapshotBytes }: Unparsed): void {
    for (const variable of variables)
      this.#addShape(`${variableName(variable.name)}: ${this.#sandbox.define(variable)}`);
    // A snapshot has no log, and so would lose what the log says of a broken input.
    if (maxSnapshotBytes <= 0 || this.#log.chars > 0) return;
    const used = this.#sandbox.memory.usedPart();
    if (used.length <= maxSnapshotBytes)
      this.#link.tell({
        memory: used.slice().buffer,
        fullBytes: used.buffer.byteLength,
        shapes: this.#shapes,
      });
  }

  #restoreInputs(snapshot: Snapshot): void {
    this.#sandbox.restore(snapshot.memory);
    for (const shape of snapshot.shapes) this.#addShape(shape);
    this.#link.tell(snapshot);
  }

  #addShape(shape: string): void {
    this.#shapes.push(shape);
    this.#link.tell({ shape });
  }

  #offerHost(): void {
    const { host } = this.#job;
    if (host) this.#sandbox.offer(host);
    if (host?.repeatable) this.#sandbox.seedRandom(host.repeatable.seed);
    setClock(host?.repeatable?.startTime);
  }

  #send(path: readonly string[], argsJson: string): number {
    const { maxOpenCalls, maxResultChars } = this.#job;
    if (this.#openCalls.size >= maxOpenCalls) this.#passedLimit ??= tooManyOpenCalls(maxOpenCalls);
    if (this.#openChars + argsJson.length > maxResultChars)
      this.#passedLimit ??= argumentsTooLong(maxResultChars);
    this.#throwPastLimit();
    const callId = this.#callsMade++;
    this.#openCalls.set(callId, argsJson.length);
    this.#openChars += argsJson.length;
    this.#link.tell({ callId, path, argsJson });
    return callId;
  }

  async #takeReply(): Promise<void> {
    this.#throwPastLimit();
    const remainingMs = this.#deadline - performance.now();
    this.#link.tell({ repliesTaken: this.#callsMade - this.#openCalls.size, remainingMs });
    const reply = await this.#link.nextReply();
    this.#deadline = performance.now() + remainingMs;
    this.#openChars -= this.#openCalls.get(reply.callId)!;
    this.#openCalls.delete(reply.callId);
    if (this.#job.host?.repeatable && reply.time !== undefined) setClock(reply.time);
    this.#sandbox.resume(reply);
  }

  #mustStop(): boolean {
    if (performance.now() > this.#deadline) this.#passedLimit ??= timedOut(this.#job.timeoutMs);
    return this.#passedLimit !== undefined;
  }

  #throwPastLimit(): void {
    if (this.#mustStop()) throw new Fault(this.#passedLimit!);
  }

  #success(): CodeResult {
    const { maxResultChars, maxLogChars } = this.#job;
    const result = this.#sandbox.finish(maxResultChars);
    if (this.#passedLimit) throw new Fault(this.#passedLimit);
    if (typeof result === 'string') return { ok: true, stdout: result, stderr: this.#log.show(maxLogChars) };
    const chars = result ?? this.#log.chars;
    if (chars > maxResultChars) throw new Fault(tooLong(chars, maxResultChars));
    return { ok: true, stdout: this.#log.show(chars), stderr: '' };
  }

  #failure(error: unknown): CodeResult {
    const { code, host, maxMemoryBytes } = this.#job;
    const place = error instanceof Fault ? error.place : undefined;
    let message = error instanceof Fault ? error.message : String(error);
    if (this.#passedLimit) message = this.#passedLimit;
    else if (
      this.#sandbox.memory.exhausted ||
      /^InternalError: (?:out of memory|string too long)/.test(message)
    )
      message = outOfMemory(maxMemoryBytes);
    return failed(message, {
      shapes: this.#shapes,
      place,
      code,
      host,
      log: this.#log.show(FAILURE_LOG_CHARS),
    });
  }
}
