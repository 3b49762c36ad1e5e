import { isArtifactRef, refusalFor } from '@af/artifacts-core';
import { excerpt, shorten } from '../../text/cut.js';
import { filePutInput, MAX_LABEL_CHARS } from '../../text/file.js';
import { putWithParents } from '../scoped/parents.js';
import type { ArtifactMeta, ToolArtifacts } from '@af/artifacts-core';
import type { CodeOutput, CodeResult } from '../../runner/runner.js';

const FAILURE_STDOUT_CHARS = 300;
const FAILURE_STDERR_CHARS = 1500;

/** Where a program's files go. */
interface Destination {
  /** Absent if there is no store. */
  readonly artifacts?: ToolArtifacts;
  /** The program's inputs. */
  readonly parents: readonly ArtifactMeta[];
  readonly signal: AbortSignal;
}

/** Mints each file that has data, and resolves to a line for every file. */
export async function storeOutputs(
  outputs: readonly CodeOutput[],
  destination: Destination,
): Promise<string[]> {
  const refsOrReasons: string[] = [];
  for (const output of outputs) refsOrReasons.push(await storeOutput(output, destination));
  const lines: string[] = [];
  for (const [index, { name, bytes }] of outputs.entries()) {
    const refOrReason = refsOrReasons[index];
    // A later file may have taken this one's room in the scope's budget.
    const isEvicted =
      isArtifactRef(refOrReason) &&
      index < outputs.length - 1 &&
      (await destination.artifacts?.head(refOrReason).catch(() => undefined)) === null;
    lines.push(
      `File ${shorten(name, MAX_LABEL_CHARS)}, ${bytes} bytes: ${isEvicted ? 'not kept (the files do not fit the store together)' : refOrReason}`,
    );
  }
  return lines;
}

async function storeOutput(
  { name, data, mediaType }: CodeOutput,
  { artifacts, parents, signal }: Destination,
): Promise<string> {
  if (data === undefined || !artifacts) return 'not stored';
  try {
    const put = await filePutInput({ name, data, mediaType });
    return (await putWithParents(artifacts, put, parents, signal)).ref;
  } catch (error) {
    signal.throwIfAborted();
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
