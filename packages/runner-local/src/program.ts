import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collectOutputs } from './outputs.js';
import { failedFor, runProcess } from './process.js';
import { startWatchdog, type Watchdog } from './watchdog.js';
import type { CodeInput, CodeResult } from '@af/agent';
import type { Program } from '@af/agent/internal';
import type { Language } from './languages.js';
import type { LocalLimits } from './limits.js';

/** What a program needs to start at all. Windows cannot do without SystemRoot. */
const INHERITED = ['PATH', 'SystemRoot'];

/** Runs the program in a folder of its own, which is never on disk without a watchdog. */
export async function runProgram(
  program: Program,
  language: Language,
  limits: LocalLimits,
): Promise<CodeResult> {
  const folder = join(tmpdir(), `af-code-${randomUUID().replaceAll('-', '')}`);
  const watchdog = startWatchdog(folder);
  try {
    await mkdir(folder, { mode: 0o700 });
    return await runIn(folder, watchdog, program, language, limits);
  } finally {
    // A clean-up that fails must not cost the result.
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    watchdog.dismiss();
  }
}

async function runIn(
  folder: string,
  watchdog: Watchdog,
  { code, inputs, timeoutMs, signal }: Program,
  { command, args, fileName }: Language,
  limits: LocalLimits,
): Promise<CodeResult> {
  const paths = new Map<string, string>();
  for (const [index, input] of inputs.entries()) {
    // The name is the model's text, so it never becomes part of a path.
    const path = join(folder, `input-${index}.${extensionOf(input)}`);
    await writeFile(path, input.data);
    paths.set(input.name, path);
  }
  signal.throwIfAborted();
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
  const options = { cwd, watchdog, env, timeoutMs, maxPrintedBytes: limits.maxPrintedBytes, signal };
  const result = await runProcess(command, [...args, fileName], options);
  // What a killed program was writing is not whole.
  if (result.exitCode === undefined) return result;
  const { artifacts, refusal } = await collectOutputs(outputs, limits);
  return { ...(refusal ? failedFor(refusal, result) : result), artifacts };
}

function extensionOf({ extension, mediaType, data }: CodeInput): string {
  if (extension !== undefined && /^[a-z0-9]+$/.test(extension)) return extension;
  if (/[/+]json\b/.test(mediaType)) return 'json';
  return typeof data === 'string' ? 'txt' : 'bin';
}
