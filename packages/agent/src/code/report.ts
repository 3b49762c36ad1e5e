import { refusalFor } from '@af/artifacts-core';
import { excerpt, shorten } from '../content/cut.js';
import { filePutInput, MAX_LABEL_CHARS } from '../content/file.js';
import { putWithParents } from '../dispatch/parents.js';
import type { ToolContext } from '../tools/tool.js';
import type { CodeOutput, CodeResult } from './runner.js';

const FAILURE_STDOUT_CHARS = 300;
const FAILURE_STDERR_CHARS = 1500;

/** Mints each file that has data, and resolves to a line for every file. */
export async function storeOutputs(outputs: readonly CodeOutput[], ctx: ToolContext): Promise<string[]> {
  const lines: string[] = [];
  for (const output of outputs) {
    lines.push(
      `File ${shorten(output.name, MAX_LABEL_CHARS)}, ${output.bytes} bytes: ${await storeOutput(output, ctx)}`,
    );
  }
  return lines;
}

async function storeOutput({ name, data, mediaType }: CodeOutput, ctx: ToolContext): Promise<string> {
  if (data === undefined || !ctx.hasArtifacts) return 'not stored';
  try {
    const put = await filePutInput({ name, data, mediaType });
    return (await putWithParents(ctx.artifacts, put, Object.values(ctx.wanted ?? {}), ctx.signal)).ref;
  } catch (error) {
    ctx.signal.throwIfAborted();
    return `not stored (${refusalFor(error).reason === 'invalid-input' ? 'too large' : 'the store failed'})`;
  }
}

/** The files come first, where no cut reaches their refs. With none, and no stderr, it is exactly what was printed. */
export function describeSuccess({ stdout, stderr }: CodeResult, files: readonly string[]): string {
  return (
    [...files, stdout, stderr && `stderr:\n${stderr}`].filter(Boolean).join('\n') ||
    'It ran and printed nothing.'
  );
}

export function describeFailure(
  toolName: string,
  { stdout, stderr, exitCode }: CodeResult,
  files: readonly string[],
): string {
  return [
    `${toolName} failed${exitCode === undefined ? '' : ` with exit code ${exitCode}`}.`,
    ...files,
    stdout && `stdout:\n${tail(stdout, FAILURE_STDOUT_CHARS)}`,
    stderr && `${stdout ? 'stderr:\n' : ''}${tail(stderr, FAILURE_STDERR_CHARS)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function tail(output: string, maxChars: number): string {
  const text = output.trimEnd();
  return text.length <= maxChars ? text : `…${excerpt(text, text.length - maxChars, text.length)}`;
}
