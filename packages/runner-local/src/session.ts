import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { collectOutputs } from './outputs.js';
import { runProcess } from './process.js';
import type { CodeInput, CodeRequest, CodeResult, CodeSession } from '@af/agent';
import type { Language } from './languages.js';
import type { LocalLimits } from './runner.js';

/** What a program needs to start at all. Windows cannot do without SystemRoot. */
const INHERITED = ['PATH', 'SystemRoot'];

export class LocalSession implements CodeSession {
  readonly #paths = new Map<string, string>();
  readonly #programs: Promise<unknown>[] = [];
  readonly #stopped = new AbortController();
  #staged = 0;

  constructor(
    private readonly folder: string,
    private readonly language: Language,
    private readonly limits: LocalLimits,
  ) {}

  async stageInputs(inputs: readonly CodeInput[]): Promise<void> {
    for (const input of inputs) {
      // The name is the model's text, so it never becomes part of a path.
      const path = join(this.folder, `input-${this.#staged++}.${extensionOf(input)}`);
      await writeFile(path, input.data);
      this.#paths.set(input.name, path);
    }
  }

  execute({ signal, ...request }: CodeRequest): Promise<CodeResult> {
    const stopped = this.#stopped.signal;
    const program = this.#run({
      ...request,
      signal: AbortSignal.any(signal ? [signal, stopped] : [stopped]),
    });
    this.#programs.push(program);
    return program;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await Promise.allSettled(this.#programs);
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  async #run({ code, timeoutMs, signal }: CodeRequest & { signal: AbortSignal }): Promise<CodeResult> {
    signal.throwIfAborted();
    const { command, args, fileName } = this.language;
    const cwd = await mkdtemp(join(this.folder, 'run-'));
    const outputs = join(cwd, 'output');
    await mkdir(outputs);
    await writeFile(join(cwd, fileName), code);
    // Keeps Node from taking the module type from a package.json further up.
    await writeFile(join(cwd, 'package.json'), '{}');
    const env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      HOME: cwd,
      TMPDIR: cwd,
      LANG: 'C.UTF-8',
      AF_STAGED_INPUTS: JSON.stringify(Object.fromEntries(this.#paths)),
      AF_OUTPUT_DIR: outputs,
    };
    const { maxPrintedBytes } = this.limits;
    const result = await runProcess(command, [...args, fileName], {
      cwd,
      folder: this.folder,
      env,
      timeoutMs,
      maxPrintedBytes,
      signal,
    });
    // What a killed program was writing is not whole.
    if (result.exitCode === undefined) return result;
    const { artifacts, refusal } = await collectOutputs(outputs, this.limits);
    return refusal
      ? { ...result, ok: false, stderr: `${result.stderr}${refusal}`, artifacts }
      : { ...result, artifacts };
  }
}

function extensionOf({ extension, mediaType, data }: CodeInput): string {
  if (extension !== undefined && /^[a-z0-9]+$/.test(extension)) return extension;
  if (/[/+]json\b/.test(mediaType)) return 'json';
  return typeof data === 'string' ? 'txt' : 'bin';
}
