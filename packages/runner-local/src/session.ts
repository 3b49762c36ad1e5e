import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collectOutputs } from './outputs.js';
import { failedFor, runProcess } from './process.js';
import { startWatchdog, type Watchdog } from './watchdog.js';
import type { CodeInput, CodeRequest, CodeResult, CodeSession } from '@af/agent';
import type { Queue } from '@af/agent/runner';
import type { Language } from './languages.js';
import type { LocalLimits } from './limits.js';

/** What a program needs to start at all. Windows cannot do without SystemRoot. */
const INHERITED = ['PATH', 'SystemRoot'];

type Request = CodeRequest & { readonly signal: AbortSignal };

export class LocalSession implements CodeSession {
  readonly #inputs: CodeInput[] = [];
  readonly #programs: Promise<unknown>[] = [];
  readonly #stopped = new AbortController();

  constructor(
    private readonly queue: Queue,
    private readonly language: Language,
    private readonly limits: LocalLimits,
  ) {}

  async stageInputs(inputs: readonly CodeInput[]): Promise<void> {
    this.#inputs.push(...inputs);
  }

  execute({ signal, ...request }: CodeRequest): Promise<CodeResult> {
    const stopped = this.#stopped.signal;
    const program = this.#runInTurn({
      ...request,
      signal: AbortSignal.any(signal ? [signal, stopped] : [stopped]),
    });
    this.#programs.push(program);
    return program;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await Promise.allSettled(this.#programs);
  }

  /** Nothing is on disk while a program waits, nor ever without a watchdog. */
  async #runInTurn(request: Request): Promise<CodeResult> {
    const release = await this.queue.enter(request.signal);
    if (!release) {
      const stderr = `The runner is busy: ${this.limits.maxQueued} programs are waiting (maxQueued). Try again shortly.`;
      return { ok: false, stdout: '', stderr };
    }
    const folder = join(tmpdir(), `af-code-${randomUUID().replaceAll('-', '')}`);
    let watchdog: Watchdog | undefined;
    try {
      watchdog = startWatchdog(folder);
      await mkdir(folder, { mode: 0o700 });
      return await this.#run(request, folder, watchdog);
    } finally {
      // A clean-up that fails must not cost the result.
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
      watchdog?.dismiss();
      release();
    }
  }

  async #run({ code, timeoutMs, signal }: Request, folder: string, watchdog: Watchdog): Promise<CodeResult> {
    const paths = new Map<string, string>();
    for (const [index, input] of this.#inputs.entries()) {
      // The name is the model's text, so it never becomes part of a path.
      const path = join(folder, `input-${index}.${extensionOf(input)}`);
      await writeFile(path, input.data);
      paths.set(input.name, path);
    }
    signal.throwIfAborted();
    const { command, args, fileName } = this.language;
    const cwd = join(folder, 'run');
    const outputs = join(cwd, 'output');
    await mkdir(outputs, { recursive: true });
    await writeFile(join(cwd, fileName), code);
    // Keeps Node from taking the module type from a package.json further up.
    await writeFile(join(cwd, 'package.json'), '{}');
    const env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      HOME: cwd,
      TMPDIR: cwd,
      LANG: 'C.UTF-8',
      AF_STAGED_INPUTS: JSON.stringify(Object.fromEntries(paths)),
      AF_OUTPUT_DIR: outputs,
    };
    const { maxPrintedBytes } = this.limits;
    const result = await runProcess(command, [...args, fileName], {
      cwd,
      watchdog,
      env,
      timeoutMs,
      maxPrintedBytes,
      signal,
    });
    // What a killed program was writing is not whole.
    if (result.exitCode === undefined) return result;
    const { artifacts, refusal } = await collectOutputs(outputs, this.limits);
    return { ...(refusal ? failedFor(refusal, result) : result), artifacts };
  }
}

function extensionOf({ extension, mediaType, data }: CodeInput): string {
  if (extension !== undefined && /^[a-z0-9]+$/.test(extension)) return extension;
  if (/[/+]json\b/.test(mediaType)) return 'json';
  return typeof data === 'string' ? 'txt' : 'bin';
}
